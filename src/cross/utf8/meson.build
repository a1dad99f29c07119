# utf8.h has no pkg-config file: every target finds it as a system header, here as on Linux.
configure_file(input: native_headers / 'utf8/utf8.h', output: 'utf8.h', copy: true)
add_project_arguments('-isystem' + meson.current_build_dir() / '..', language: 'c')
