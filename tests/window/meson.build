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

# Software GL takes four times as long as cairo to draw a page, so it is kept for the tests that
# look at pixels, and for the story.
cairo_env = test_env + {'GSK_RENDERER': 'cairo'}

desktop_schemas = gnome.compile_schemas(depend_files: 'org.gnome.desktop.a11y.interface.gschema.xml')

# The slow ones start first, so that none is left running alone at the end.
window_tests = {
  'bar': {},
  'battle': {},
  'book': {},
  'build': {},
  'card-view': {'env': test_env},
  'ceremony': {},
  'editor': {},
  'export': {},
  'games': {'slow': true},
  'german': {},
  'hub': {},
  'import': {},
  'island-input': {},
  'keyboard': {},
  'language': {},
  'lounge': {},
  'menu': {},
  'pages': {},
  'photos': {},
  'quiz': {},
  'reveal': {'env': test_env},
  'screen-reader': {},
  'seeing': {'env': test_env, 'slow': true, 'sources': ['legibility.c', desktop_schemas]},
  'shop': {},
  'sound': {},
  'story': {'env': test_env, 'slow': true},
  'tournament': {},
  'trade': {},
}

foreach name, options : window_tests
  test(
    name,
    with_display,
    args: executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      options.get('sources', []),
      dependencies: driver_dep,
    ),
    depends: compiled_schemas,
    suite: 'window',
    protocol: 'tap',
    env: options.get('env', cairo_env),
    priority: options.get('slow', false) ? 1 : 0,
    timeout: 400,
  )
endforeach

# These start the real programs.
foreach name : ['languages', 'launch', 'wayland']
  test(
    name,
    with_display,
    args: [files('test-' + name), pack_party, cli],
    depends: compiled_schemas,
    suite: 'window',
    protocol: 'tap',
    env: test_env,
    timeout: 400,
  )
endforeach

executable(
  'screenshots',
  'battle-scenes.c',
  'build-scenes.c',
  'ceremony-scenes.c',
  'import-scenes.c',
  'lounge-scenes.c',
  'menu-scenes.c',
  'photo-scenes.c',
  'quiz-scenes.c',
  'reveal-scenes.c',
  'screenshots.c',
  'trade-scenes.c',
  dependencies: driver_dep,
)

subdir('monkey')
