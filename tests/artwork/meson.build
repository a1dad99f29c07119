# The library hides these functions, so the test has its own copy.
test('artwork',
  executable('test_artwork', 'test_artwork.c', artwork_sources, '../../src/core/error.c',
    c_args: library_args, include_directories: private_include, dependencies: support_dep),
  suite: 'quick')
