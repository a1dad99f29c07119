foreach name : ['backdrop', 'background', 'blank', 'blur', 'collider_fragment', 'collider_vertex',
  'coloring', 'dab', 'dabs', 'facing', 'far', 'fields', 'grain', 'grid', 'layers', 'mist', 'near',
  'quad_fragment', 'quad_vertex', 'reach', 'shrink', 'tiles', 'view', 'walls']
  embedded_paths += 'glsl/draw' / name + '.glsl'
endforeach
