foreach name : ['access', 'backdrop', 'background', 'blank', 'blur', 'bodies', 'collider_fragment',
  'collider_vertex', 'coloring', 'dab', 'dabs', 'facing', 'far', 'fields', 'grain', 'grid',
  'ground_fragment', 'ground_vertex', 'layers', 'members', 'mist', 'near', 'neighbours', 'plate',
  'plate_census', 'plate_reach', 'quad_fragment', 'quad_vertex', 'reach', 'shrink', 'tiles', 'view',
  'walls']
  embedded_paths += 'glsl/draw' / name + '.glsl'
endforeach
