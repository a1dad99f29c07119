showpiece_dep = declare_dependency(dependencies: support_dep,
  link_with: static_library('showpiece', 'showpiece.c', dependencies: support_dep))
foreach name : ['chimes', 'portrait', 'scenes', 'shatter']
  test('showpieces ' + name,
    executable('test_showpiece_' + name, 'test_' + name + '.c',
      dependencies: [showpiece_dep, scratch_dep]),
    timeout: 600,
    suite: name in ['chimes', 'shatter'] ? ['showpieces', 'quick'] : 'showpieces')
endforeach
