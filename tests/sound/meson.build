listening_dep = declare_dependency(dependencies: support_dep,
  link_with: static_library('listening', 'listening.c', dependencies: support_dep))

foreach name : ['synth']
  test('sound ' + name,
    executable('test_sound_' + name, 'test_' + name + '.c', dependencies: listening_dep),
    suite: 'quick')
endforeach
