executable('bench-step', 'step.c', dependencies: [texelsand_dep, stopwatch_dep])
foreach name : ['draw', 'showpieces']
  executable('bench-' + name, name + '.c',
    dependencies: [texelsand_dep, math_dep, egl_dep, stopwatch_dep])
endforeach
