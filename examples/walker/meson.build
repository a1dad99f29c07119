walker_dep = declare_dependency(
  link_with: static_library('walker', 'walker.c', dependencies: texelsand_dep),
  include_directories: '.', dependencies: [texelsand_dep, math_dep])
walker = executable('walker', 'main.c', dependencies: walker_dep)
