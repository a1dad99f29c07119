library_sources += files('code.c', 'declarations.c', 'words.c')
