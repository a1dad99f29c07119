library_sources += files('backdrop.c', 'capture.c', 'chime.c', 'cloud.c', 'loosen.c', 'mosaic.c',
  'pointer.c', 'portrait.c', 'shocks.c', 'solids.c')
