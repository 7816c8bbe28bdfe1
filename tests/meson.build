leak_options = 'print_suppressions=0:suppressions="@0@"'.format(
  meson.current_source_dir() / 'leaks.supp',
)

test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': leak_options,
  'PP_TEST_PROTOCOL': 'tap',
}

# gdk-pixbuf's own leak is told from ours only by a whole stack, which is slow to take.
pixbuf_test_env = test_env + {'LSAN_OPTIONS': leak_options + ':fast_unwind_on_malloc=0'}

# Runs its arguments on a display and a session bus of their own.
with_display = find_program(meson.project_source_root() / 'build-aux' / 'with-display')

subdir('core')
subdir('io')
subdir('fuzz')
subdir('cli')
subdir('data')
subdir('render')
subdir('audio')
subdir('gl')
subdir('window')
