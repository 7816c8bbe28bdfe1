leak_options = 'print_suppressions=0:suppressions="@0@"'.format(
  meson.current_source_dir() / 'leaks.supp',
)

test_env = {
  'ASAN_OPTIONS': 'detect_leaks=1',
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': leak_options,
  'PP_TEST_PROTOCOL': 'tap',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# GTK and Mesa leak by themselves. Freed memory is overwritten, so that they trip over it too,
# although they are built without ASan. They allocate so often that deep stacks would be slow.
display_env = test_env + {
  'ASAN_OPTIONS': ':'.join(
    'detect_leaks=0',
    'handle_abort=1',
    'handle_sigtrap=1',
    'max_free_fill_size=1024',
    'malloc_context_size=8',
    'quarantine_size_mb=32',
    'allocator_release_to_os_interval_ms=-1',
  ),
}

# For any test that may load a picture while leaks are checked.
pixbuf_leak_dep = declare_dependency(
  link_whole: static_library('pixbuf-leak', 'pixbuf-leak.c', include_directories: includes, dependencies: pixbuf_dep),
  dependencies: pixbuf_dep,
)

# Runs its arguments on a display and a session bus of their own.
with_display = find_program(meson.project_source_root() / 'build-aux' / 'with-display')

# Takes the place of a test that is not to be had here. Its argument is the reason.
skip = find_program('skip')

subdir('core')
subdir('io')
subdir('fuzz')
subdir('cli')
subdir('data')
subdir('render')
subdir('audio')
subdir('gl')
subdir('window')
