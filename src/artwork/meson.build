library_sources += files('artwork.c', 'easel.c', 'face.c', 'town.c')
