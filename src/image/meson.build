image_sources = files('pp-image-color.c', 'pp-image-file.c', 'pp-image.c')

image_deps = [core_dep, pixbuf_dep, lcms_dep, math_dep]
image_lib = static_library('image', image_sources, dependencies: image_deps)
image_dep = declare_dependency(link_with: image_lib, dependencies: image_deps)
