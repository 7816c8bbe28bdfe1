driver_includes = include_directories('checks', 'driver', 'fixtures')
driver_dep = declare_dependency(
  link_with: static_library(
    'driver',
    'checks/audit.c',
    'checks/touch.c',
    'driver/driver-touch.c',
    'driver/driver-widgets.c',
    'driver/driver.c',
    'driver/file-chooser.c',
    'driver/game-players.c',
    'driver/steps.c',
    'driver/tour.c',
    'fixtures/book-fixture.c',
    'fixtures/ceremony-fixture.c',
    'fixtures/import-fixture.c',
    'fixtures/photo-fixture.c',
    'fixtures/quiz-fixture.c',
    'fixtures/studio-fixture.c',
    include_directories: driver_includes,
    dependencies: ui_dep,
  ),
  include_directories: driver_includes,
  dependencies: [ui_dep, save_fixture_dep],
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
  'closing': {},
  'editor': {},
  'export': {},
  'fields': {},
  'games': {'slow': true},
  'german': {},
  'haste': {},
  'hub': {},
  'import': {},
  'island-input': {},
  'job': {},
  'keyboard': {},
  'language': {},
  'lounge': {},
  'menu': {},
  'pages': {},
  'photos': {},
  'quiz': {},
  'reveal': {'env': test_env},
  'screen-reader': {},
  'seeing': {'env': test_env, 'slow': true, 'sources': ['checks/legibility.c', desktop_schemas]},
  'shop': {},
  'sound': {},
  'story': {'env': test_env, 'slow': true},
  'touch': {},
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
  'scenes/battle-scenes.c',
  'scenes/build-scenes.c',
  'scenes/ceremony-scenes.c',
  'scenes/import-scenes.c',
  'scenes/lounge-scenes.c',
  'scenes/main.c',
  'scenes/menu-scenes.c',
  'scenes/page-scenes.c',
  'scenes/photo-scenes.c',
  'scenes/quiz-scenes.c',
  'scenes/reveal-scenes.c',
  'scenes/trade-scenes.c',
  dependencies: driver_dep,
)

subdir('monkey')
