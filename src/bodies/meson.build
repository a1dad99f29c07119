library_sources += files('archive.c', 'ask.c', 'blast.c', 'bodies.c', 'ends.c', 'ground.c',
  'joints.c', 'make.c', 'mass.c', 'mirror.c', 'neighbours.c', 'passes.c', 'split.c', 'survey.c')
