toolkit_pch = '../../src/ui/pch/toolkit.h'

driver_includes = include_directories('checks', 'driver', 'fixtures')
driver_dep = declare_dependency(
  link_with: static_library(
    'driver',
    '../race-bots.c',
    'checks/audit.c',
    'checks/legibility.c',
    'checks/touch.c',
    'driver/driver-pads.c',
    'driver/driver-touch.c',
    'driver/driver-widgets.c',
    'driver/driver.c',
    'driver/file-chooser.c',
    'driver/game-players.c',
    'driver/printer.c',
    'driver/race-players.c',
    'driver/steps.c',
    'driver/tour.c',
    'fixtures/book-fixture.c',
    'fixtures/ceremony-fixture.c',
    'fixtures/duel-fixture.c',
    'fixtures/honour-fixture.c',
    'fixtures/import-fixture.c',
    'fixtures/night-fixture.c',
    'fixtures/photo-fixture.c',
    'fixtures/quiz-fixture.c',
    'fixtures/studio-fixture.c',
    c_pch: toolkit_pch,
    include_directories: driver_includes,
    dependencies: ui_dep,
  ),
  include_directories: driver_includes,
  dependencies: [ui_dep, save_fixture_dep],
)

# Software GL takes four times as long as cairo to draw a page, so it is kept for the tests that
# look at pixels, and for the story.
cairo_env = display_env + {'GSK_RENDERER': 'cairo'}
vulkan_env = display_env + {'GSK_RENDERER': 'vulkan', 'VK_LOADER_DRIVERS_SELECT': 'lvp_icd*'}

desktop_schemas = gnome.compile_schemas(depend_files: 'org.gnome.desktop.a11y.interface.gschema.xml')

# The slow ones start first, so that none is left running alone at the end.
window_tests = {
  'bar': {},
  'battle': {},
  'own-booster': {},
  'own-sets': {},
  'binder': {},
  'book': {},
  'build': {},
  'card-fields': {},
  'card-view': {'env': display_env},
  'ceremony': {},
  'class-quiz': {},
  'closing': {},
  'driver': {},
  'duel': {},
  'editor': {},
  'export': {},
  'evening': {'slow': true},
  'fields': {},
  'games': {'slow': true},
  'german': {},
  'goals': {},
  'haste': {},
  'honour': {},
  'hub': {},
  'import': {},
  'island-input': {},
  'job': {},
  'keyboard': {},
  'kitchen': {},
  'language': {},
  'lock': {},
  'look': {},
  'lounge': {},
  'menu': {},
  'omakase': {},
  'pads': {},
  'pages': {'slow': true},
  'photos': {},
  'quiz': {},
  'races': {},
  'reveal': {'env': display_env},
  'screen-reader': {},
  'seeing': {'env': display_env, 'slow': true, 'sources': desktop_schemas},
  'shop': {},
  'sound': {},
  'story': {'env': display_env, 'slow': true, 'suites': ['story']},
  'together': {},
  'touch': {},
  'tournament': {'slow': true},
  'trade': {},
  'vulkan': {'env': vulkan_env, 'suites': ['vulkan']},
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
    suite: ['window'] + options.get('suites', []),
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
    env: display_env,
    timeout: 400,
  )
endforeach

executable(
  'screenshots',
  'scenes/battle-scenes.c',
  'scenes/booster-scenes.c',
  'scenes/book-scenes.c',
  'scenes/build-scenes.c',
  'scenes/ceremony-scenes.c',
  'scenes/design-scenes.c',
  'scenes/duel-scenes.c',
  'scenes/home-scenes.c',
  'scenes/honour-scenes.c',
  'scenes/import-scenes.c',
  'scenes/kitchen-scenes.c',
  'scenes/look-scenes.c',
  'scenes/lounge-scenes.c',
  'scenes/main.c',
  'scenes/menu-scenes.c',
  'scenes/night-scenes.c',
  'scenes/page-scenes.c',
  'scenes/photo-scenes.c',
  'scenes/quiz-scenes.c',
  'scenes/race-scenes.c',
  'scenes/reveal-scenes.c',
  'scenes/together-scenes.c',
  'scenes/trade-scenes.c',
  c_pch: toolkit_pch,
  dependencies: driver_dep,
)

subdir('monkey')
