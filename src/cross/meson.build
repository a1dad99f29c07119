# Debian has no builds of our dependencies for WebAssembly or Windows, so these are made from the
# build machine's packages. A Windows build that names a pkg-config of its own does not come here.

# xxHash, utf8.h and stb are whole in their headers. The first two are copied out from among the C
# library's.
native_headers = dependency('libxxhash', native: true).get_variable('includedir')
configure_file(input: native_headers / 'xxhash.h', output: 'xxhash.h', copy: true)
subdir('utf8')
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

# The library is linked against the names in cJSON, and the programs against SDL2's too. They need
# those DLLs to run. cJSON's names are installed, for callers of the static library.
foreach name, wanted : {
  'libcjson': {'by': true, 'headers': 'cjson', 'so': 'libcjson.so', 'dll': 'libcjson-1.dll'},
  'sdl2': {'by': programs_option, 'headers': 'SDL2', 'so': 'libSDL2.so', 'dll': 'SDL2.dll'},
}
  package = dependency(name, native: true, method: 'pkg-config', required: wanted['by'])
  if package.found()
    imports = custom_target(output: name + '.dll.a', command: [find_program('import_library.sh'),
      find_program('dlltool'), package.get_variable('libdir') / wanted['so'], wanted['dll'], '@OUTPUT@'],
      install: name == 'libcjson', install_dir: get_option('libdir') / 'texelsand')
    headers = include_directories(package.get_variable('includedir') / wanted['headers'], is_system: true)
    meson.override_dependency(name,
      declare_dependency(link_with: imports, include_directories: [here, headers]))
  endif
endforeach
