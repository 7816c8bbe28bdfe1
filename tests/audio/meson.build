foreach name : [
  'clips',
  'mixer',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'ear.c', dependencies: audio_dep)
  test(name, program, suite: 'audio', protocol: 'tap', env: test_env, timeout: 120)
endforeach

test(
  'outputs',
  executable('test-outputs', 'test-outputs.c', dependencies: [audio_dep, dependency('gio-2.0')]),
  suite: 'audio',
  protocol: 'tap',
  env: test_env,
  timeout: 300,
)

executable('sound-sheet', 'sound-sheet.c', 'ear.c', dependencies: [audio_dep, dependency('cairo')])
