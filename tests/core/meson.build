foreach name : [
  'binder',
  'book',
  'card-fields',
  'games',
  'games-balance',
  'generator',
  'guests',
  'islands',
  'bar',
  'battle',
  'tournament-length',
  'boosters',
  'layouts',
  'chase',
  'economy',
  'kitchen',
  'omakase',
  'pin',
  'party',
  'print-plan',
  'questions',
  'quiz',
  'random',
  'rarity-guess',
  'reveal',
  'sentence',
  'set-identity',
  'stat-duel',
  'trade',
  'tournament',
  'yield',
  'world-editor',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: core_dep)
  test(name, program, suite: 'core', protocol: 'tap', env: test_env, timeout: 120)
endforeach

races = executable('test-races', 'test-races.c', '../race-bots.c', dependencies: core_dep)
test('races', races, suite: 'core', protocol: 'tap', env: test_env, timeout: 120)
# Its table of steps is made from their list, so that a new kind cannot be left out.
step_kinds = custom_target(
  input: meson.project_source_root() / 'src/core/steps/pp-steps.h',
  output: 'step-kinds.inc',
  command: ['sh', '-c', 'grep -o "pp_step_[a-z0-9_]*" "$0" | sed "s/.*/KIND (&)/"', '@INPUT@'],
  capture: true,
)
program = executable('test-earned', 'test-earned.c', step_kinds, dependencies: core_dep)
test('earned', program, suite: 'core', protocol: 'tap', env: test_env, timeout: 120)
