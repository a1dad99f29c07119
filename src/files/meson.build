# These need nothing from the library, so the command compiles them too.
common_file_sources = files('common/names.c', 'common/number.c', 'common/output.c')
if for_windows
  common_file_sources += files('common/path_windows.c')
endif

library_sources += common_file_sources + files('csv.c', 'exif.c', 'input.c', 'keys.c', 'load.c',
  'particle_table.c', 'picture.c', 'picture_outline.c', 'picture_resize.c', 'picture_world.c',
  'save.c', 'scene.c', 'scene_materials.c', 'scene_motion.c', 'scene_particles.c',
  'scene_files.c', 'scene_pictures.c', 'scene_play.c', 'scene_shapes.c',
  'scene_world.c', 'sections.c', 'stb.c', 'text.c', 'values.c')
library_sources += configure_file(output: 'builtin_scenes.h',
  configuration: {'TXS_BUILTIN_SCENES': '"' + '", "'.join(builtin_scenes) + '"'})
