# In every build the monkey is linked with ASan, whose allocator checks even code built without it.
x11_dep = dependency('x11', required: false)
if x11_dep.found() and cc.has_link_argument('-fsanitize=address')
  monkey = executable(
    'monkey',
    'aim.c',
    'eyes.c',
    'files.c',
    'hands.c',
    'journal.c',
    'main.c',
    'moves.c',
    'scene.c',
    'warden.c',
    dependencies: [driver_dep, save_fixture_dep, x11_dep, dependency('dl')],
    link_args: '-fsanitize=address',
    # Reads the toolkit's headers once, not for each file.
    override_options: ['unity=on', 'unity_size=20'],
  )

  # GTK 4.18 warns whenever a pressed widget is hidden, which random clicks soon bring about.
  if dependency('gtk4').version().version_compare('>= 4.20')
    test(
      'monkey',
      with_display,
      args: [monkey, '--events=150'],
      depends: compiled_schemas,
      suite: 'window',
      protocol: 'tap',
      env: test_env,
      timeout: 400,
    )
  endif
endif
