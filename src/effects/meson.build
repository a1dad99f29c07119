library_sources += files('backdrop.c', 'guide.c', 'loosen.c', 'mosaic.c', 'pointer.c', 'portrait.c',
  'shocks.c', 'solids.c')
