foreach name : [
  'commands',
  'export-set',
  'island-commands',
  'import',
]
  program = executable(
    'test-' + name,
    ['test-@0@.c'.format(name), 'cli-runner.c'],
    dependencies: save_fixture_dep,
  )
  test(
    name,
    program,
    suite: 'cli',
    protocol: 'tap',
    env: test_env + {'PP_CLI': cli.full_path()},
    depends: cli,
    timeout: 120,
  )
endforeach
