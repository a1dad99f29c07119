foreach name : ['access', 'backdrop', 'background', 'blank', 'blur', 'bodies', 'collider_fragment',
  'collider_vertex', 'coloring', 'dab', 'dabs', 'facet', 'facet_census', 'facet_reach', 'facing',
  'far', 'fields', 'grain', 'grid', 'ground_fragment', 'ground_vertex', 'layers', 'members', 'mist',
  'near', 'neighbours', 'quad_fragment', 'quad_vertex', 'reach', 'shrink', 'tiles', 'view', 'walls']
  embedded_paths += 'glsl/draw' / name + '.glsl'
endforeach
