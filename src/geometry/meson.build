library_sources += files('annulus.c', 'lattice.c', 'matrix.c', 'outline.c', 'scatter.c', 'sdf.c', 'shape.c',
  'stamp.c')
