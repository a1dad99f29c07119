capture_test = executable('test_capture', 'test_capture.c',
  dependencies: [support_dep, dependency('egl')])
test('gl capture', capture_test, suite: ['gl', 'quick'])
test('gl capture on GL 3.3 and ES 3.0', capture_test, env: oldest_gl, suite: ['gl', 'quick'])

test('gl drivers',
  executable('test_drivers', 'test_drivers.c', dependencies: [support_dep, dependency('egl')]),
  suite: 'gl', timeout: 300)
