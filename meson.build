project('texelsand', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=0.63',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  # A fused multiply-add would place particles differently on different processors.
  cc.get_supported_arguments('-ffp-contract=off', '-Wshadow', '-Wstrict-prototypes', '-Wvla',
    '-Wno-missing-field-initializers'),
  language: 'c')

for_web = host_machine.system() == 'emscripten'
if for_web
  subdir('src/web/deps')
endif

math_dep = cc.find_library('m', required: false)
stb_dep = dependency('stb').partial_dependency(compile_args: true, includes: true).as_system()

# Installed programs find the library under any prefix.
program_rpath = '$ORIGIN' / '..' / get_option('libdir')

subdir('tools')
subdir('glsl')
subdir('data')
subdir('src')
if for_web
  site_files = []
  subdir('src/web')
  subdir('examples')
  custom_target('site', input: site_files, output: 'site', command: [gather, '@OUTPUT@', site_files],
    build_by_default: true)
  subdir_done()
endif
subdir('src/cli')
if not meson.is_subproject()
  subdir('examples')
  subdir('bench')
endif
if get_option('tests').disable_auto_if(meson.is_subproject()).allowed()
  subdir('tests')
endif
