foreach name : ['site', 'sandbox', 'maze']
  test('web ' + name, node, args: files(name + '.test.js'), suite: 'browser', timeout: 900,
    env: browser_env, depends: browser_depends, is_parallel: false)
endforeach
