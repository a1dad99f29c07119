test('walker', executable('test_walker', 'test_walker.c', dependencies: [support_dep, walker_dep]),
  env: one_thread, timeout: 300, suite: 'walker')
test('walker example', walker, workdir: meson.current_build_dir(), env: one_thread, timeout: 120,
  suite: 'walker')
