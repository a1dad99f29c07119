foreach name, sources : {
  'baselines': [], 'scenes': bench_scenes_source, 'timing': [timing_sources, common_file_sources]}
  test('bench ' + name,
    executable('test_bench_' + name, 'test_' + name + '.c', sources,
      include_directories: '../../src',
      dependencies: support_dep),
    timeout: 300)
endforeach
