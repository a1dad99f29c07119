foreach name : ['cell', 'slot', 'surface']
  embedded_paths += 'glsl/rules' / name + '.glsl'
endforeach
