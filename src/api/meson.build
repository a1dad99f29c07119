library_sources += files('parts.c')
