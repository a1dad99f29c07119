library_sources += files('backends.c', 'clock.c', 'colliders.c', 'commands.c', 'contents.c',
  'device.c', 'emitters.c', 'events.c', 'fields.c', 'handles.c', 'hook.c', 'ids.c', 'paint.c',
  'particles.c', 'passes.c', 'populate.c', 'regions.c', 'settings.c', 'sources.c',
  'state_pictures.c', 'state_play.c', 'state_setup.c', 'step.c', 'textures.c', 'world.c')
