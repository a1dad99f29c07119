library_sources += files('exif.c', 'files.c', 'outline.c', 'stb.c')
