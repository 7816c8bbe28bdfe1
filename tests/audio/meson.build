foreach name : [
  'clips',
  'mixer',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'ear.c', dependencies: audio_dep)
  test(name, program, suite: 'audio', protocol: 'tap', env: test_env, timeout: 120)
endforeach

executable('sound-sheet', 'sound-sheet.c', 'ear.c', dependencies: [audio_dep, dependency('cairo')])
