test('docs links and names', find_program('check_references.sh'), suite: 'docs')
test('docs examples', find_program('run_examples.sh'), suite: 'docs', timeout: 900,
  env: {'HAS_WEBGPU': has_webgpu.to_string('yes', 'no')}, args: [texelsand_command, cc.cmd_array()])
