library_sources += files('draw.c', 'drawing.c', 'layout.c', 'palette.c', 'passes.c',
  'sources.c', 'sprites.c')
