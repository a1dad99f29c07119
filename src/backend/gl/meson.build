# A private table of GL functions, so that the caller's own loader is left alone.
library_sources += custom_target('glad_gl', output: 'glad_gl.h', command: [generate_glad, '--mx'])
library_sources += files('capture.c', 'context.c', 'glad.c', 'programs.c', 'readback.c',
  'resources.c', 'state.c')
if for_web
  library_sources += files('web.c')
else
  library_sources += files('headless.c', 'native.c')
  library_deps += dependency('egl')
endif
