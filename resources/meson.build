resources = gnome.compile_resources('pp-resources', 'pack-party.gresource.xml', c_name: 'pp')

# Nothing refers to the constructor that registers them, so the linker must be told to keep it.
resources_dep = declare_dependency(
  link_whole: static_library('resources', resources, dependencies: glib_dep),
)
