driver_dep = declare_dependency(
  link_with: static_library(
    'driver',
    'audit.c',
'book-fixture.c',
    'ceremony-fixture.c',
    'driver-widgets.c',
    'driver.c',
    'file-chooser.c',
    'game-players.c',
    'import-fixture.c',
    'photo-fixture.c',
    'quiz-fixture.c',
    'steps.c',
    'studio-fixture.c',
    'tour.c',
    dependencies: ui_dep,
  ),
  dependencies: ui_dep,
)

foreach name : [
  'card-view',
  'ceremony',
  'book',
  'build',
  'export',
  'editor',
  'games',
  'german',
  'hub',
  'import',
  'island-input',
  'bar',
  'battle',
  'language',
  'lounge',
  'menu',
  'keyboard',
  'pages',
  'photos',
  'quiz',
  'reveal',
  'screen-reader',
  'shop',
  'sound',
  'story',
  'tournament',
  'trade',
]
  test(
    name,
    with_display,
    args: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: driver_dep),
    depends: compiled_schemas,
    suite: 'window',
    protocol: 'tap',
    env: test_env,
    timeout: 400,
  )
endforeach

desktop_schemas = gnome.compile_schemas(depend_files: 'org.gnome.desktop.a11y.interface.gschema.xml')

test(
  'seeing',
  with_display,
  args: executable('test-seeing', 'legibility.c', 'test-seeing.c', desktop_schemas, dependencies: driver_dep),
  depends: compiled_schemas,
  suite: 'window',
  protocol: 'tap',
  env: test_env,
  timeout: 400,
)

test(
  'wayland',
  with_display,
  args: [files('test-wayland'), pack_party, cli],
  depends: compiled_schemas,
  suite: 'window',
  protocol: 'tap',
  env: test_env,
  timeout: 400,
)

test(
  'launch',
  with_display,
  args: [files('test-launch'), pack_party, cli],
  depends: compiled_schemas,
  suite: 'window',
  protocol: 'tap',
  env: test_env,
  timeout: 200,
)

executable('screenshots', 'battle-scenes.c', 'build-scenes.c', 'ceremony-scenes.c', 'import-scenes.c', 'lounge-scenes.c', 'menu-scenes.c', 'photo-scenes.c', 'quiz-scenes.c', 'reveal-scenes.c', 'screenshots.c', 'trade-scenes.c', dependencies: driver_dep)
test(
  'languages',
  with_display,
  args: [files('test-languages'), pack_party, cli],
  depends: compiled_schemas,
  suite: 'window',
  protocol: 'tap',
  env: test_env,
  timeout: 200,
)

executable('bench-reveal', 'bench-reveal.c', dependencies: driver_dep)
executable('bench-island', 'bench-island.c', dependencies: driver_dep)

benchmark(
  'book',
  with_display,
  args: executable('bench-book', 'bench-book.c', dependencies: driver_dep),
  depends: compiled_schemas,
  env: test_env,
  timeout: 200,
)
