foreach name : [
  'apply.glsl', 'carry_out.glsl', 'census.glsl', 'count_events.glsl', 'decide.glsl',
  'hush.glsl', 'inspect.glsl', 'order.glsl', 'pack_events.glsl', 'record.glsl', 'runs.glsl',
  'sort.glsl', 'spread.glsl', 'track.glsl', 'weigh.glsl']
  embedded_paths += 'glsl/passes' / name
endforeach
