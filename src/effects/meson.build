library_sources += files('backdrop.c', 'burst.c', 'capture.c', 'chime.c', 'cloud.c', 'crust.c',
  'crust_walls.c', 'ground.c', 'lens.c', 'loosen.c', 'mosaic.c', 'pointer.c', 'portrait.c', 'shocks.c', 'solids.c')
