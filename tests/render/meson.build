foreach name : [
  'bar-people',
  'bar-picture',
  'card-face',
  'cover',
  'dish-art',
  'drawing',
  'finishes',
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
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [render_dep, pixbuf_leak_dep])
  test(name, program, suite: 'render', protocol: 'tap', env: test_env, timeout: 120)
endforeach

abilities = executable('test-abilities', 'test-abilities.c', dependencies: [io_dep, render_dep, pixbuf_leak_dep])
test('abilities', abilities, suite: 'render', protocol: 'tap', env: test_env)

card_design = executable('test-design', 'test-design.c', 'design-fixture.c', dependencies: [render_dep, pixbuf_leak_dep])
test('card-design', card_design, suite: 'render', protocol: 'tap', env: test_env, timeout: 120)

shader_text = executable(
  'shader-text',
  'shader-text.c',
  dependencies: render_dep,
  link_args: '-Wl,--wrap=epoxy_is_desktop_gl',
)
test(
  'shaders',
  find_program('test-shaders'),
  args: [shader_text, meson.project_source_root()],
  suite: 'render',
  protocol: 'tap',
  env: test_env,
  timeout: 120,
)

executable('sprite-sheet', 'sprite-sheet.c', dependencies: render_dep)
executable('dish-sheet', 'dish-sheet.c', dependencies: render_dep)
executable('finish-sheet', 'finish-sheet.c', dependencies: render_dep)
executable('design-sheet', 'design-sheet.c', 'design-fixture.c', dependencies: render_dep)
