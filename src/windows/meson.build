# What every program needs in order to speak UTF-8. The library does not depend on it.
program_dep = declare_dependency(sources: [files('console.c'),
  import('windows').compile_resources('program.rc', depend_files: 'program.manifest')])
