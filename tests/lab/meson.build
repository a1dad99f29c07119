test_experiments = executable('test_experiments', 'test_experiments.c',
  dependencies: [support_dep, experiments_dep])
foreach name : ['silo', 'silo-3d', 'collapse', 'dam-break', 'sloshing', 'outflow', 'buoyancy', 'tank']
  test('lab ' + name, test_experiments, args: name, env: one_thread, timeout: 300, suite: 'lab')
endforeach

test('lab apparatus',
  executable('test_apparatus', 'test_apparatus.c', dependencies: [support_dep, experiments_dep]),
  timeout: 300, suite: 'lab')

test('lab command', find_program('test_command.sh'), args: laboratory, env: one_thread,
  timeout: 300, suite: 'lab')
