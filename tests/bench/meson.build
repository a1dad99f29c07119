foreach name : ['baselines', 'scenes', 'timing']
  test('bench ' + name,
    executable('test_bench_' + name, 'test_' + name + '.c',
      include_directories: '../../src',
      link_with: command_parts,
      dependencies: support_dep),
    timeout: 300)
endforeach
