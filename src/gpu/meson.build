library_sources += files('headroom.c', 'known_answers.c', 'program_cache.c', 'shader.c', 'transfer.c')
subdir('gl')
subdir('wgpu')
