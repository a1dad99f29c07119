subdir('minimal')
# Outside common/meson.build, because sound can be made without SDL or a font.
synth_dep = declare_dependency(include_directories: 'common', dependencies: math_dep,
  link_with: static_library('synth', 'common/synth.c', dependencies: math_dep))
sdl_dep = dependency('sdl2', required: get_option('programs'))
if sdl_dep.found()
  subdir('common')
  subdir('sandbox')
  subdir('maze')
endif
