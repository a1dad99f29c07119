# What the command, the examples and the benchmarks share. It is no part of the library.
programs_library = static_library('programs', 'options.c', 'stopwatch.c', common_file_sources,
  include_directories: '..', dependencies: [texelsand_dep, math_dep], build_by_default: false)
programs_dep = declare_dependency(link_with: programs_library, include_directories: '.',
  dependencies: [texelsand_dep, math_dep])

# What an executable needs in order to speak UTF-8.
utf8_dep = declare_dependency(sources: not for_windows ? [] : [files('windows/console.c'),
  import('windows').compile_resources('windows/program.rc',
    depend_files: 'windows/program.manifest', include_directories: 'windows')])
