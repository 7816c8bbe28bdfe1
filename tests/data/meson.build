foreach name : ['counting', 'includes', 'links', 'potfiles']
  test(
    name,
    find_program('test-' + name),
    args: meson.project_source_root(),
    suite: 'data',
    protocol: 'tap',
    env: test_env,
  )
endforeach

test(
  'translations',
  find_program('test-translations'),
  args: meson.project_source_root() / 'po',
  suite: 'data',
  protocol: 'tap',
  env: test_env,
)

test(
  'schema',
  find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data'],
  suite: 'data',
)

validate_desktop_file = find_program('desktop-file-validate', required: false)
if validate_desktop_file.found()
  test('desktop-file', validate_desktop_file, args: desktop_file, suite: 'data')
else
  reason = 'desktop-file-validate is not installed'
  test('desktop-file', skip, args: reason, suite: 'data', protocol: 'tap')
endif

test(
  'metainfo',
  find_program('test-metainfo'),
  args: [metainfo_file, meson.project_source_root() / 'data/screenshots', meson.project_version()],
  suite: 'data',
  protocol: 'tap',
  env: test_env,
)
