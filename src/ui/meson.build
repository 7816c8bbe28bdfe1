ui_sources = files(
  'games/pp-board.c',
  'games/pp-boards.c',
  'games/pp-canvas.c',
  'games/pp-drop-board.c',
  'games/pp-effects.c',
  'games/pp-fishing-board.c',
  'games/pp-game-art.c',
  'games/pp-memory-board.c',
  'games/pp-round-view.c',
  'games/pp-signal-board.c',
  'pp-motion.c',
  'pp-ticker.c',
  'widgets/pp-backdrop.c',
  'widgets/pp-glass.c',
)

ui_deps = [io_dep, render_dep, toolkit_deps]
ui_lib = static_library('ui', ui_sources, dependencies: ui_deps)
ui_dep = declare_dependency(link_with: ui_lib, dependencies: ui_deps)
