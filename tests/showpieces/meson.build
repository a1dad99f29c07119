showpiece_dep = declare_dependency(dependencies: support_dep,
  link_with: static_library('showpiece', 'showpiece.c', 'yard.c', dependencies: support_dep))
foreach name : ['chimes', 'portrait', 'room', 'scenes', 'shatter']
  test('showpieces ' + name,
    executable('test_showpiece_' + name, 'test_' + name + '.c',
      dependencies: [showpiece_dep, scratch_dep]),
    timeout: 600,
    suite: name in ['chimes', 'shatter'] ? ['showpieces', 'quick'] : 'showpieces')
endforeach

test('showpieces capture',
  executable('test_showpiece_capture', 'test_capture.c',
    objects: libtexelsand.extract_all_objects(recursive: true),
    include_directories: private_include,
    dependencies: [showpiece_dep, library_deps]),
  timeout: 600, suite: ['showpieces', 'quick'])

if sdl_dep.found()
  test('showpieces example',
    executable('test_showpiece_example', 'test_example.c',
      c_args: '-DEXAMPLE_PATH="@0@"'.format(capture_example.full_path()),
      dependencies: scratch_dep),
    # SDL unloads the driver, whose own leaks can then not be told by name.
    env: {'ASAN_OPTIONS': 'detect_leaks=0'},
    depends: capture_example, suite: 'showpieces', timeout: 300)
endif
