artwork_sources = files('artwork.c', 'easel.c', 'face.c', 'town.c')
library_sources += artwork_sources
