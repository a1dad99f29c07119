library_sources += files('particles.c', 'snapshot.c', 'state.c')
