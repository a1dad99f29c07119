# Debian has no builds of our dependencies for WebAssembly or Windows, so these are made from the
# build machine's packages. A Windows build that names a pkg-config of its own does not come here.

# xxHash and stb are whole in their headers. xxhash.h is copied out from among its C library's.
configure_file(output: 'xxhash.h', copy: true,
  input: dependency('libxxhash', native: true).get_variable('includedir') / 'xxhash.h')
here = include_directories('.', is_system: true)
if for_web
  # One copy is less to download.
  xxhash = declare_dependency(include_directories: here,
    link_with: static_library('xxhash', 'xxhash.c', include_directories: here))
else
  # Inline, it adds no names to the static library.
  xxhash = declare_dependency(include_directories: here, compile_args: '-DXXH_INLINE_ALL')
endif
meson.override_dependency('libxxhash', xxhash)

meson.override_dependency('stb', declare_dependency(include_directories: include_directories(
  dependency('stb', native: true).get_variable('includedir'), is_system: true)))

if for_web
  subdir_done()
endif

# The programs are linked against the names in cJSON and SDL2, and need those DLLs to run.
foreach name, wanted : {
  'libcjson': {'by': command_option, 'headers': 'cjson', 'so': 'libcjson.so', 'dll': 'libcjson-1.dll'},
  'sdl2': {'by': programs_option, 'headers': 'SDL2', 'so': 'libSDL2.so', 'dll': 'SDL2.dll'},
}
  package = dependency(name, native: true, method: 'pkg-config', required: wanted['by'])
  if package.found()
    imports = custom_target(output: name + '.dll.a', command: [find_program('import_library.sh'),
      find_program('dlltool'), package.get_variable('libdir') / wanted['so'], wanted['dll'], '@OUTPUT@'])
    headers = include_directories(package.get_variable('includedir') / wanted['headers'], is_system: true)
    meson.override_dependency(name,
      declare_dependency(link_with: imports, include_directories: [here, headers]))
  endif
endforeach
