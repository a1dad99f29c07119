foreach name : [
  'action.glsl', 'barrier.glsl', 'birth.glsl', 'boundary.glsl', 'buoyancy.glsl', 'carry.glsl',
  'cell.glsl', 'claim.glsl', 'collider.glsl', 'contact.glsl', 'disc.glsl', 'field.glsl',
  'force.glsl', 'fullness.glsl', 'ghost.glsl', 'grow.glsl', 'guide.glsl', 'liquid.glsl',
  'lively.glsl', 'material.glsl', 'maths.glsl', 'move.glsl', 'nodes.glsl', 'overload.glsl',
  'press.glsl', 'pressure.glsl', 'react.glsl', 'rest.glsl', 'shove.glsl', 'sink.glsl',
  'sleep.glsl', 'slot.glsl', 'squeeze.glsl', 'steer.glsl', 'surface.glsl', 'swell.glsl', 'track.glsl',
  'blast.glsl', 'body.glsl', 'bond.glsl', 'follow.glsl', 'freed.glsl', 'joint.glsl',
  'knock.glsl', 'settle.glsl', 'touch.glsl', 'wide.glsl']
  embedded_paths += 'glsl/rules' / name
endforeach
