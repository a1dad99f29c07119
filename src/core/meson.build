library_sources += files(
  'archive.c', 'backends.c', 'bytes.c', 'clock.c', 'colliders.c', 'contents.c', 'device.c',
  'embedded.c', 'emitters.c', 'error.c', 'events.c', 'fields.c', 'guide.c', 'handles.c',
  'hook.c', 'ids.c', 'inspect.c', 'lattice.c', 'material_table.c', 'materials.c', 'orders.c',
  'paint.c', 'particles.c', 'passes.c', 'program_cache.c', 'queries.c', 'ray.c', 'regions.c',
  'settings.c', 'shader.c', 'shape.c', 'sight.c', 'snapshot.c', 'sources.c',
  'state_particles.c', 'state_setup.c', 'step.c', 'survey.c', 'textures.c', 'totals.c',
  'world.c')
library_sources += files('backdrop.c', 'loosen.c', 'mosaic.c', 'pointer.c', 'portrait.c', 'ring.c',
  'shocks.c', 'solids.c', 'state_pictures.c', 'state_play.c')
library_deps += dependency('libxxhash')
