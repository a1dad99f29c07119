# What the command, the examples and the benchmarks share. It is no part of the library.
if without_egl
  # Without SDL either, only the library is built.
  hidden_window_dep = dependency('sdl2', required: command_option.allowed(), disabler: true,
    not_found_message: 'Without EGL, the programs need SDL2 for a hidden window')
  unseen_dep = declare_dependency(compile_args: '-DWITHOUT_EGL', dependencies: hidden_window_dep)
else
  unseen_dep = declare_dependency()
endif
programs_library = static_library('programs', 'options.c', 'stopwatch.c', common_file_sources,
  without_egl ? 'unseen_window.c' : 'unseen_headless.c',
  include_directories: '..', dependencies: [texelsand_dep, math_dep, unseen_dep],
  build_by_default: false)
programs_dep = declare_dependency(link_with: programs_library, include_directories: '.',
  dependencies: [texelsand_dep, math_dep])

# What an executable needs in order to speak UTF-8.
utf8_dep = declare_dependency(sources: not for_windows ? [] : [files('windows/console.c'),
  import('windows').compile_resources('windows/program.rc',
    depend_files: 'windows/program.manifest', include_directories: 'windows')])
