library_sources += files('archive.c', 'ask.c', 'blast.c', 'bodies.c', 'ends.c', 'ground.c',
  'joints.c', 'make.c', 'mass.c', 'mirror.c', 'passes.c', 'pieces.c', 'split.c', 'survey.c')
