subdir('minimal')
if not (for_web or without_egl)
  subdir('walker')
endif
sdl_dep = dependency(for_web ? '' : 'sdl2', required: for_web ? false : programs_option)
if for_web or sdl_dep.found()
  subdir('common')
  subdir('sandbox')
  subdir('maze')
  if not for_web
    subdir('embed')
    subdir('capture')
  endif
endif
if for_web
  subdir('web')
endif
