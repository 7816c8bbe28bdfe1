core_sources = files(
  'cards/pp-rarity.c',
  'pp-number.c',
  'pp-random.c',
)

core_lib = static_library(
  'core',
  core_sources,
  include_directories: includes,
  dependencies: [glib_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: includes,
  dependencies: [glib_dep, math_dep],
)
