subdir('minimal')
sdl_dep = dependency('sdl2', required: get_option('programs'))
if sdl_dep.found()
  subdir('common')
  subdir('sandbox')
  subdir('maze')
endif
