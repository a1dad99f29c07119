library_sources += files('backdrop.c', 'chime.c', 'loosen.c', 'mosaic.c', 'pointer.c', 'portrait.c',
  'shocks.c', 'solids.c')
