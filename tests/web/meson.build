# The native programs are what the pages are held to.
if not sdl_dep.found()
  error('The browser tests need the native maze; use -Dprograms=enabled or -Dbrowser=disabled')
endif
foreach name : ['site', 'sandbox', 'maze']
  test('web ' + name, node, args: files(name + '.test.js'), suite: 'browser', timeout: 900,
    env: browser_env + {'TEXELSAND_MAZE': maze.full_path()}, depends: [browser_depends, maze],
    is_parallel: false)
endforeach
