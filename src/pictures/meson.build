library_sources += files('exif.c', 'files.c', 'outline.c', 'signatures.c', 'stb.c', 'stencil.c')
