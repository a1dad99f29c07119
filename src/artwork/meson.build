library_sources += files('artwork.c', 'caster.c', 'easel.c', 'face.c', 'finishes.c', 'furniture.c',
  'room.c', 'town.c')
