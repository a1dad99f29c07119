# The library hides these functions, so its objects are linked in.
test('artwork',
  executable('test_artwork', 'test_artwork.c',
    objects: libtexelsand.extract_all_objects(recursive: true),
    include_directories: private_include, dependencies: [support_dep, library_deps]),
  suite: 'quick')
