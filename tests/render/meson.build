foreach name : [
  'bar-people',
  'bar-picture',
  'card-face',
  'cover',
  'drawing',
  'island-camera',
  'island-models',
  'lattice',
  'neta-art',
  'pixel-font',
  'portrait',
  'print',
  'scene',
  'wrapper',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: render_dep)
  test(name, program, suite: 'render', protocol: 'tap', env: test_env, timeout: 120)
endforeach

executable('sprite-sheet', 'sprite-sheet.c', dependencies: render_dep)
