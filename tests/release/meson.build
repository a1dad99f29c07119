test_worlds = executable('test_release_worlds', 'test_worlds.c', 'describe.c',
  dependencies: [support_dep, dependency('libxxhash')])

foreach release : ['0.1.0']
  fixtures = meson.current_source_dir() / release
  test('release @0@ worlds'.format(release), test_worlds, workdir: fixtures / 'worlds',
    timeout: 600, suite: 'release')
endforeach
