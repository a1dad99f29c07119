solid_dep = declare_dependency(
  link_with: static_library('solid', 'solid.c', dependencies: chaos_dep),
  dependencies: chaos_dep)

voxel_tests = {}
foreach name : ['calls', 'heaps', 'liquids', 'motion', 'paths']
  voxel_tests += {name: executable('test_' + name, 'test_' + name + '.c', dependencies: solid_dep)}
  test('voxels ' + name, voxel_tests[name], timeout: 600, env: name == 'paths' ? {} : one_thread,
    suite: name == 'calls' ? ['voxels', 'quick'] : 'voxels')
endforeach

test('voxels pinned on GL 3.3 and ES 3.0', voxel_tests['paths'], args: 'oldest', env: oldest_gl,
  timeout: 300, suite: 'voxels')
