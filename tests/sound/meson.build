listening_dep = declare_dependency(dependencies: support_dep,
  link_with: static_library('listening', 'listening.c', dependencies: support_dep))

foreach name : ['synth', 'chime', 'globe', 'pointer_3d']
  test('sound ' + name,
    executable('test_sound_' + name, 'test_' + name + '.c', dependencies: listening_dep),
    suite: 'quick')
endforeach

# After tests/cli, whose `command` this uses.
test('sound wav',
  executable('test_sound_wav', 'test_wav.c', link_with: command, include_directories: '../cli',
    dependencies: [listening_dep, scratch_dep, cjson_dep]),
  env: {'TEXELSAND': texelsand_command.full_path()},
  depends: texelsand_command,
  timeout: 300)
