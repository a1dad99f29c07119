# A private table of GL functions, so that the caller's own loader is left alone.
library_sources += custom_target('glad_gl', output: 'glad_gl.h', command: [generate_glad, '--mx'])
library_sources += files('context.c', 'glad.c', 'pictures.c', 'programs.c', 'raster_state.c',
  'readback.c', 'resources.c', 'state.c')
if for_web
  library_sources += files('headless_none.c', 'web.c')
elif for_windows
  library_sources += files('headless_wgl.c', 'native.c')
  library_deps += [cc.find_library('opengl32'), cc.find_library('gdi32')]
else
  library_sources += files(without_egl ? 'headless_none.c' : 'headless_egl.c', 'native.c')
  library_deps += egl_dep
endif
