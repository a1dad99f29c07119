library_sources += files('program_cache.c', 'shader.c')
subdir('gl')
subdir('wgpu')
