tour_dep = declare_dependency(
  link_with: static_library('tour', 'host.c', 'tour.c',
    dependencies: [scratch_dep, dependency('egl')]),
  dependencies: [scratch_dep, dependency('egl')])

# The library's own objects are linked in, so that heap.c sees their allocations.
foreach name : ['leaks', 'out_of_memory']
  test('embed ' + name,
    executable('test_' + name, 'test_' + name + '.c', 'heap.c',
      objects: libtexelsand.extract_all_objects(recursive: true),
      link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free',
      dependencies: [tour_dep, library_deps]),
    suite: ['embed', 'quick'], timeout: 600)
endforeach

test('embed neighbours', executable('test_neighbours', 'test_neighbours.c', dependencies: tour_dep),
  suite: 'embed', timeout: 600)

state_test = executable('test_state', 'test_state.c', 'mess.c', dependencies: tour_dep)
test('embed state', state_test, suite: ['embed', 'quick'], timeout: 600)
test('embed state on GL 3.3 and ES 3.0', state_test, args: 'fragment', env: oldest_gl,
  suite: 'embed', timeout: 600)
test('embed state in a compatibility profile', state_test, args: 'first',
  env: {'MESA_GL_VERSION_OVERRIDE': '4.5COMPAT'}, suite: 'embed', timeout: 600)

test('embed every call',
  executable('test_every_call', 'test_every_call.c', 'mistakes.c',
    c_args: '-DHEADERS="@0@"'.format(meson.project_source_root() / 'src/include/texelsand/*.h'),
    dependencies: tour_dep),
  suite: ['embed', 'quick'], timeout: 600)

if sdl_dep.found()
  test('embed example',
    executable('test_example', 'test_example.c',
      c_args: ['-DEXAMPLE_PATH="@0@"'.format(embed_example.full_path()),
        '-DPROJECT="@0@"'.format(meson.project_source_root())],
      dependencies: scratch_dep),
    # SDL unloads the driver, whose own leaks can then not be told by name.
    env: {'ASAN_OPTIONS': 'detect_leaks=0'},
    depends: embed_example, suite: 'embed', timeout: 300)
endif
