library_sources += files('bytes.c', 'embedded.c', 'error.c', 'shader.c')
