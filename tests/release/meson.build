still_says = find_program('still_says.sh')
open_maze_files = meson.current_source_dir() / 'open_maze_files.sh'
open_page = meson.current_source_dir() / 'open_page.js'
test_worlds = executable('test_release_worlds', 'test_worlds.c', 'describe.c',
  dependencies: [support_dep, dependency('libxxhash')])

test('release ABI check can fail', find_program('test_check_abi.sh'), timeout: 300, suite: 'release')

foreach release : ['0.1.0']
  fixtures = meson.current_source_dir() / release
  prefix = 'release @0@ '.format(release)
  test(prefix + 'worlds', test_worlds, workdir: fixtures / 'worlds', timeout: 600, suite: 'release')

  foreach header, include : {'own': include_directories(release / 'c'), 'present': public_include}
    name = 'caller-@0@-@1@'.format(release, header)
    caller = executable(name, release / 'c/caller.c', include_directories: include,
      link_with: libtexelsand)
    test(prefix + 'caller, @0@ header'.format(header), still_says, timeout: 300, suite: 'release',
      args: [fixtures / 'c/said.txt', caller, meson.current_build_dir() / name + '-files'])
  endforeach

  if sdl_dep.found()
    test(prefix + 'maze', still_says, depends: maze, workdir: fixtures / 'maze',
      args: ['said.txt', open_maze_files, maze.full_path()], timeout: 900, suite: 'release')
  endif
  if has_browser
    test(prefix + 'page', still_says, env: browser_env, workdir: fixtures,
      args: ['page/said.txt', node.full_path(), open_page], timeout: 900,
      suite: ['release', 'browser'])
  endif
endforeach
