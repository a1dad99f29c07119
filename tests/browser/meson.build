foreach name : [
  'agreement', 'bodies', 'calls', 'colliders', 'docs', 'loading', 'package', 'page', 'placement',
  'pointer', 'showpieces', 'voxels']
  test('module ' + name, node, args: files(name + '.test.js'), env: browser_env,
    depends: browser_depends, suite: 'browser', timeout: 1800, is_parallel: false)
endforeach
