fuzz_targets = static_library(
  'fuzz-targets',
  'fuzz.c',
  'fuzz-list.c',
  'fuzz-packset.c',
  'fuzz-save.c',
  'fuzz-workbook.c',
  'fuzz-world.c',
  'invariants.c',
  dependencies: save_fixture_dep,
)

test(
  'corpus',
  executable('test-corpus', 'test-corpus.c', link_with: fuzz_targets, dependencies: save_fixture_dep),
  suite: 'io',
  protocol: 'tap',
  env: test_env,
  timeout: 120,
)

if get_option('fuzzing')
  executable(
    'fuzzer',
    'libfuzzer.c',
    'mutate-json.c',
    link_with: fuzz_targets,
    link_args: '-fsanitize=fuzzer',
    dependencies: io_dep,
  )
endif
