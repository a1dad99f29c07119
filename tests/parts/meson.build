test('parts',
  executable('test_parts', 'test_parts.c',
    objects: libtexelsand.extract_all_objects(recursive: true),
    link_args: '-Wl,--wrap=txs_shader_add_file',
    include_directories: private_include,
    dependencies: [support_dep, library_deps]),
  suite: 'quick', timeout: 300)

test('layers can fail', find_program('break_layers.sh'))
