executable('bench-step', 'step.c', dependencies: texelsand_dep)
