save_fixture_dep = declare_dependency(
  link_with: static_library('save-fixture', 'save-fixture.c', 'zips.c', 'oversized.c', dependencies: io_dep),
  include_directories: include_directories('.'),
  dependencies: [io_dep, pixbuf_leak_dep],
)

foreach name : [
  'archive',
  'drafts',
  'dressed-lists',
  'history',
  'japanese-prompts',
  'json',
  'packset',
  'list-fields',
  'list-quiz',
  'lists',
  'misread',
  'picture-import',
  'picture-match',
  'recovery',
  'save-versions',
  'round-trip',
  'saved-binder',
  'saved-islands',
  'set-pictures',
  'store',
  'table',
  'world-file',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: save_fixture_dep)
  test(name, program, suite: 'io', protocol: 'tap', env: test_env, timeout: 120)
endforeach

program = executable(
  'test-image-loader',
  'test-image-loader.c',
  dependencies: [image_dep, pixbuf_leak_dep],
  link_args: '-Wl,--wrap=gdk_pixbuf_loader_close',
)
test('image-loader', program, suite: 'io', protocol: 'tap', env: test_env)

if 'address' in get_option('b_sanitize')
  reason = 'ASan reserves terabytes of address space, so no cap could hold'
  test('limits', skip, args: reason, suite: ['io', 'plain'], protocol: 'tap')
else
  program = executable('test-limits', 'test-limits.c', dependencies: save_fixture_dep)
  test('limits', program, suite: ['io', 'plain'], protocol: 'tap', env: test_env, timeout: 120)
endif
kills = executable('test-kills', 'test-kills.c', 'evening.c', dependencies: save_fixture_dep)
test('kills', kills, suite: 'io', protocol: 'tap', env: test_env, timeout: 300)

benchmark('lists', executable('bench-lists', 'bench-lists.c', dependencies: io_dep), timeout: 200)
