cjson_dep = dependency('libcjson').as_system()
bench_scenes_source = files('bench_scenes.c')
timing_sources = files('progress.c', 'report.c', 'timing.c')

texelsand_command = executable('texelsand',
  files('info.c', 'json.c', 'main.c', 'options.c', 'record.c', 'run.c', 'run_options.c',
    'summary.c', 'tables.c'),
  timing_sources,
  files('bench.c', 'bench_chart.c', 'bench_measure.c', 'bench_report.c'), bench_scenes_source,
  files('compare.c', 'compare_difference.c', 'compare_passes.c', 'compare_report.c'),
  common_file_sources,
  include_directories: '..',
  dependencies: [texelsand_dep, cjson_dep, math_dep],
  install_rpath: '$ORIGIN' / '..' / get_option('libdir'),
  install: true)
