test('baselines', executable('test_baselines', 'test_baselines.c', dependencies: support_dep),
  timeout: 300)
