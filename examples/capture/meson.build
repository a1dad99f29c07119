capture_example = executable('capture', 'capture.c', 'host.c',
  dependencies: [texelsand_dep, sdl_dep, math_dep])
