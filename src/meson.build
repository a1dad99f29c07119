library_sources = []
library_deps = [math_dep]
subdir('core')
subdir('backend/gl')
subdir('files')
subdir('draw')
subdir('bench')

embedded_inputs = []
foreach path : embedded_paths
  embedded_inputs += meson.project_source_root() / path
endforeach
library_sources += custom_target('embedded_files',
  output: 'embedded_files.c',
  depend_files: embedded_inputs,
  command: [embed, '@OUTPUT@', 'txs_embedded_files', meson.project_source_root(), embedded_inputs])

public_include = include_directories('include')
private_include = include_directories('.', 'backend/gl')

libtexelsand = library('texelsand', library_sources,
  c_args: '-DTXS_VERSION="@0@"'.format(meson.project_version()),
  include_directories: [public_include, private_include],
  dependencies: library_deps,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true)
install_headers('include/texelsand.h')
import('pkgconfig').generate(libtexelsand, description: 'A cellular particle engine on the GPU')

texelsand_dep = declare_dependency(link_with: libtexelsand, include_directories: public_include)
meson.override_dependency('texelsand', texelsand_dep)
