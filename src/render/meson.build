render_sources = files(
  'pp-paint.c',
)

render_lib = static_library('render', render_sources, dependencies: [core_dep, drawing_deps])

render_dep = declare_dependency(
  link_with: render_lib,
  dependencies: [core_dep, drawing_deps, resources_dep],
)
