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
endif

if not is_variable('monkey')
  test('monkey', skip, args: 'It needs Xlib and ASan', suite: 'window', protocol: 'tap')
elif dependency('gtk4').version().version_compare('< 4.20')
  reason = 'GTK 4.18 warns whenever a pressed widget is hidden, which random clicks bring about'
  test('monkey', skip, args: reason, suite: 'window', protocol: 'tap')
else
  test(
    'monkey',
    with_display,
    args: [monkey, '--events=150'],
    depends: compiled_schemas,
    suite: 'window',
    protocol: 'tap',
    env: display_env,
    timeout: 400,
  )
endif
