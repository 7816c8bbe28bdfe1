test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'LC_ALL': 'C.UTF-8',
  'PP_TEST_PROTOCOL': 'tap',
}

# Runs its arguments on a display and a session bus of their own.
with_display = find_program(meson.project_source_root() / 'build-aux' / 'with-display')

subdir('core')
subdir('io')
subdir('cli')
subdir('data')
subdir('render')
subdir('audio')
subdir('gl')
subdir('window')
