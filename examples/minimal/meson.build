minimal = executable('minimal', 'minimal.c', dependencies: [texelsand_dep, unseen_dep])
