# In the order in which programs list them. Each is data/scenes/NAME.ini. A file that one of them
# names goes beside it, and in embedded_paths.
builtin_scenes = []
foreach name : ['hourglass', 'dam', 'volcano']
  if import('fs').exists('scenes' / name + '.ini')
    builtin_scenes += name
    embedded_paths += 'data/scenes' / name + '.ini'
  endif
endforeach
if import('fs').exists('materials.ini')
  embedded_paths += 'data/materials.ini'
endif
