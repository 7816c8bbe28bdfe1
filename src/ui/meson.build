ui_sources = files(
  'pp-motion.c',
  'pp-ticker.c',
  'widgets/pp-backdrop.c',
  'widgets/pp-glass.c',
)

ui_deps = [io_dep, render_dep, toolkit_deps]
ui_lib = static_library('ui', ui_sources, dependencies: ui_deps)
ui_dep = declare_dependency(link_with: ui_lib, dependencies: ui_deps)
