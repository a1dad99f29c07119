# xxHash and stb have no package for WebAssembly, but are whole in their headers, so they are compiled
# from the build machine's. xxhash.h is copied out from among its C library's.
configure_file(output: 'xxhash.h', copy: true,
  input: dependency('libxxhash', native: true).get_variable('includedir') / 'xxhash.h')
xxhash_include = include_directories('.', is_system: true)
meson.override_dependency('libxxhash', declare_dependency(include_directories: xxhash_include,
  link_with: static_library('xxhash', 'xxhash.c', include_directories: xxhash_include)))

meson.override_dependency('stb', declare_dependency(include_directories: include_directories(
  dependency('stb', native: true).get_variable('includedir'), is_system: true)))
