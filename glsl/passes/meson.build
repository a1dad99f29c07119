foreach name : [
  'apply.glsl', 'apply_cues.glsl', 'apply_shoves.glsl', 'carry_out.glsl', 'census.glsl',
  'clear_slots.glsl', 'command.glsl', 'count_runs.glsl', 'count_strips.glsl', 'cue.glsl',
  'decide.glsl', 'find_pressures.glsl', 'find_quiet.glsl', 'find_shoves.glsl', 'inspect.glsl',
  'occupants.glsl', 'pack_events.glsl', 'rebuild_tracker.glsl', 'record.glsl', 'runs.glsl',
  'spread.glsl', 'sum_column.glsl', 'sum_rows.glsl', 'sum_strips.glsl', 'track.glsl',
  'try_cues.glsl', 'weigh.glsl',
  'enrol.glsl', 'feel.glsl', 'find_damage.glsl', 'map_ground.glsl', 'move_bodies.glsl',
  'pick.glsl', 'report.glsl', 'stretch.glsl', 'sum_members.glsl', 'wake_members.glsl']
  embedded_paths += 'glsl/passes' / name
endforeach
