foreach name : [
  'binder',
  'book',
  'games',
  'games-balance',
  'generator',
  'guests',
  'islands',
  'bar',
  'battle',
  'tournament-length',
  'boosters',
  'chase',
  'economy',
  'party',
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
