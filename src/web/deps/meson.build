# The libraries that have no package for WebAssembly. xxHash and stb are whole in their headers, so
# they are compiled from the build machine's. Those that lie among its C library's are copied out.
foreach package, header : {'libxxhash': 'xxhash.h', 'inih': 'ini.h'}
  folder = dependency(package, native: true).get_variable('includedir')
  configure_file(input: folder / header, output: header, copy: true)
endforeach
copied_headers = include_directories('.', is_system: true)

meson.override_dependency('libxxhash', declare_dependency(include_directories: copied_headers,
  link_with: static_library('xxhash', 'xxhash.c', include_directories: copied_headers)))
meson.override_dependency('inih', declare_dependency(include_directories: copied_headers,
  link_with: static_library('ini_lines', 'ini_lines.c', include_directories: copied_headers)))
meson.override_dependency('stb', declare_dependency(include_directories: include_directories(
  dependency('stb', native: true).get_variable('includedir'), is_system: true)))
