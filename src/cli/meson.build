cjson_dep = dependency('libcjson').as_system()

texelsand_command = executable('texelsand',
  files('info.c', 'main.c', 'options.c', 'progress.c', 'record.c', 'report.c', 'run.c',
    'run_options.c', 'summary.c', 'tables.c'),
  common_file_sources,
  include_directories: '..',
  dependencies: [texelsand_dep, cjson_dep, math_dep],
  install_rpath: '$ORIGIN' / '..' / get_option('libdir'),
  install: true)
