render_sources = files(
  'backdrop/pp-scene-cairo.c',
  'backdrop/pp-scene-gl.c',
  'backdrop/pp-scene.c',
  'cards/pp-card-art-portrait.c',
  'cards/pp-card-art-sushi.c',
  'cards/pp-card-art.c',
  'cards/pp-card-face.c',
  'cards/pp-card-frame-pixel.c',
  'cards/pp-card-frame-vector.c',
  'cards/pp-card-layers.c',
  'cards/pp-character-parts.c',
  'cards/pp-character.c',
  'cards/pp-portrait.c',
  'cards/pp-wrapper-emblems.c',
  'cards/pp-wrapper-neta.c',
  'cards/pp-shine.c',
  'cards/pp-sushi-scene.c',
  'cards/pp-wrapper.c',
  'games/pp-mine-art.c',
  'games/pp-sea-art.c',
  'games/pp-sprite.c',
  'games/pp-terminal-art.c',
  'games/pp-tile-art.c',
  'gl/pp-gl.c',
  'neta/pp-neta-art.c',
  'pixel/pp-pixel-art.c',
  'pixel/pp-pixel-font.c',
  'pp-paint.c',
  'pp-tokens.c',
  'theatre/pp-theatre-art.c',
)

render_lib = static_library('render', render_sources, dependencies: [core_dep, drawing_deps])

render_dep = declare_dependency(
  link_with: render_lib,
  dependencies: [core_dep, drawing_deps, resources_dep],
)
