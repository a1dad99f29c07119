# The ES module. The folder `texelsand` that this makes is its npm package.
exported = ['_malloc', '_free']
foreach name : [
  'action_name', 'add_wall', 'ask_events', 'ask_ids', 'clock_advance', 'device_destroy', 'draw',
  'draw_resolve', 'erase', 'erase_walls', 'error_message', 'free', 'get', 'get_stats',
  'material_count', 'material_find', 'material_get', 'paint', 'poll', 'push', 'remove',
  'set_gravity', 'set_hook_value', 'spawn', 'step', 'wait', 'watch', 'world_destroy',
  'world_get_desc', 'world_load', 'world_load_memory', 'world_save_memory',
  'get_pointer', 'point', 'point_away',
  'ask_filtered_ray', 'ask_force', 'collider_add', 'collider_angle', 'collider_get', 'collider_move',
  'collider_position', 'collider_remove', 'collider_set', 'collider_touch', 'collider_turn',
  'ask_bodies', 'ask_joints', 'body_add', 'body_at', 'body_count', 'body_find', 'body_push',
  'body_remove', 'body_twist', 'explode', 'get_collapse', 'joint_add', 'joint_move', 'joint_remove',
  'joint_set_spin', 'set_collapse',
  'collider_move_3d', 'collider_position_3d', 'draw_3d', 'draw_resolve_3d', 'get_camera', 'point_3d',
  'ray_through', 'set_camera', 'set_gravity_3d',
  'add_shock', 'get_capture', 'set_capture', 'set_collisions', 'standing_points',
  'get_chime', 'ring', 'synth_create', 'synth_render', 'synth_set_volume',
  'synth_voice_count']
  exported += '_txs_' + name
endforeach

compiled = executable('compiled', 'host.c', 'records.c',
  dependencies: texelsand_dep,
  link_args: ['--no-entry', '-Wl,--wrap=fopen,--wrap=stat,--wrap=access', '-sFILESYSTEM=0', '-sENVIRONMENT=web',
    '-sMODULARIZE', '-sEXPORT_ES6', '-sDYNAMIC_EXECUTION=0', '-sTOTAL_STACK=1MB',
    '-sINITIAL_MEMORY=4MB', '-sEXPORTED_FUNCTIONS=' + ','.join(exported),
    '-sEXPORTED_RUNTIME_METHODS=GL,UTF8ToString', '-sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0'])

package_files = [compiled, licence_files,
  configure_file(input: 'package.json.in', output: 'package.json',
    configuration: {'version': meson.project_version()})]
foreach name : [
  'answers.js', 'bodies.js', 'cancel.js', 'capture.js', 'colliders.js', 'download.js', 'engine.js',
  'errors.js', 'orbit.js', 'placement.js', 'player.js', 'pointer.js', 'records.js', 'recovery.js',
  'scrolling.js', 'sight.js', 'sources.js', 'speaker.js', 'stage.js', 'surface.js',
  'texelsand.d.ts', 'texelsand.js', 'values.js', 'watchers.js', 'world.js']
  package_files += files('module' / name)
endforeach
site_files += custom_target('package', input: package_files, output: 'texelsand',
  command: [gather, '@OUTPUT@', package_files])
