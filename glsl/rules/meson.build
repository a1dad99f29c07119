foreach name : [
  'action.glsl', 'boundary.glsl', 'cell.glsl', 'claim.glsl', 'contact.glsl', 'disc.glsl',
  'force.glsl', 'material.glsl', 'maths.glsl', 'move.glsl', 'press.glsl', 'react.glsl',
  'slot.glsl', 'steer.glsl', 'surface.glsl', 'track.glsl']
  embedded_paths += 'glsl/rules' / name
endforeach
