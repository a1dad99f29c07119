library_sources += files('blanks.c', 'conditions.c', 'package.c', 'plan.c', 'pruning.c',
  'settings_block.c', 'shadertoy.c', 'start.c', 'tabs.c', 'tape.c')
embedded_paths += ['src/shadertoy/preview.html', 'src/shadertoy/preview.js']
cjson_dep = dependency('libcjson', include_type: 'system')
library_deps += cjson_dep
