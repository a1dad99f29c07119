minimal = executable('minimal', 'minimal.c', dependencies: texelsand_dep)
