# These need nothing else from the library, so the command compiles them too.
common_file_sources = files('names.c', 'number.c', 'output.c')
if for_windows
  common_file_sources += files('path_windows.c')
endif

library_sources += common_file_sources
library_sources += files('archive.c', 'bytes.c', 'embedded.c', 'error.c', 'input.c', 'picture.c',
  'text.c')
library_deps += dependency('libxxhash')
if not meson.is_cross_build()
  cc.has_header('utf8/utf8.h', required: true)
endif
