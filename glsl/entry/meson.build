foreach name : [
  'area.comp', 'buffers.glsl', 'compute.glsl', 'contact.comp', 'contact.frag', 'cover.vert',
  'gather.frag', 'move.comp', 'move.frag', 'rouse.comp', 'scatter.frag', 'scatter.vert',
  'tiles.vert']
  embedded_paths += 'glsl/entry' / name
endforeach
