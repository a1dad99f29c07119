stopwatch_dep = declare_dependency(include_directories: '.',
  link_with: static_library('stopwatch', 'stopwatch.c', build_by_default: false))
