library_sources += files('backdrop.c', 'bulges.c', 'colliders.c', 'draw.c', 'drawing.c', 'layout.c',
  'palette.c', 'passes.c', 'sources.c', 'sprites.c', 'view.c')
