cmocka_dep = dependency('cmocka', required: get_option('tests'))
if not cmocka_dep.found()
  subdir_done()
endif

support_dep = declare_dependency(
  link_with: static_library('test_support', 'support.c', dependencies: [texelsand_dep, cmocka_dep]),
  include_directories: include_directories('.'),
  dependencies: [texelsand_dep, cmocka_dep, math_dep])

subdir('draw')
subdir('files')
subdir('cli')
subdir('bench')
if sdl_dep.found()
  subdir('sandbox')
endif
