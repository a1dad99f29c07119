# The parts that the tests and the laboratory call too.
command_parts = static_library('command_parts',
  files('bench_scenes.c', 'figures.c', 'progress.c', 'report.c', 'svg.c', 'timing.c', 'warmer.c'),
  include_directories: '..',
  dependencies: programs_dep)

texelsand_command = executable('texelsand',
  files('arguments.c', 'export.c', 'frames.c', 'info.c', 'json.c', 'main.c', 'record.c', 'run.c',
    'run_options.c', 'summary.c', 'tables.c', 'trace.c', 'track.c'),
  for_windows ? files('child_windows.c', 'command_line.c') : files('child_posix.c'),
  files('child.c', 'listener.c', 'wav.c'),
  files('csv.c', 'measuring.c', 'outputs.c'),
  files('bench.c', 'bench_chart.c', 'bench_measure.c', 'bench_report.c'),
  files('compare.c', 'compare_chart.c', 'compare_difference.c', 'compare_passes.c',
    'compare_report.c'),
  link_with: command_parts,
  include_directories: '..',
  dependencies: [programs_dep, cjson_dep, utf8_dep],
  install_rpath: program_rpath,
  install: true)
