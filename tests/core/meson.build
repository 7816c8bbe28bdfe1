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
  'party',
  'print-plan',
  'quiz',
  'random',
  'rarity-guess',
  'reveal',
  'sentence',
  'set-identity',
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
