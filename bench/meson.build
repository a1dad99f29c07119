executable('bench-step', 'step.c', dependencies: texelsand_dep)
executable('bench-draw', 'draw.c', dependencies: [texelsand_dep, math_dep, dependency('egl')])
