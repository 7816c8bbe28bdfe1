render_sources = files(
  'backdrop/pp-scene-cairo.c',
  'backdrop/pp-scene-gl.c',
  'backdrop/pp-scene.c',
  'cards/pp-card-face.c',
  'cards/pp-character-parts.c',
  'cards/pp-character.c',
  'cards/pp-portrait.c',
  'cards/pp-wrapper-emblems.c',
  'cards/pp-wrapper-neta.c',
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
