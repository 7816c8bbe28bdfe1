project(
  'pack-party',
  'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.1',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.packparty.PackParty'

glib_dep = dependency('gio-2.0', version: '>= 2.84')
gio_unix_dep = dependency('gio-unix-2.0')
json_dep = dependency('json-glib-1.0', version: '>= 1.10')
archive_dep = dependency('libarchive')
pixbuf_dep = dependency('gdk-pixbuf-2.0', version: '>= 2.42')
icu_deps = [dependency('icu-i18n'), dependency('icu-uc')]
lcms_dep = dependency('lcms2')
openal_dep = dependency('openal', version: '>= 1.24')
math_dep = cc.find_library('m', required: false)
drawing_deps = [
  dependency('pangocairo'),
  dependency('graphene-gobject-1.0'),
  dependency('epoxy'),
  pixbuf_dep,
]
toolkit_deps = [
  dependency('gtk4', version: '>= 4.18'),
  dependency('libadwaita-1', version: '>= 1.7'),
  dependency('gmodule-no-export-2.0'),
  dependency('sdl3', version: '>= 3.2'),
]

config = configuration_data()
config.set_quoted('PP_APP_ID', app_id)
config.set_quoted('PP_RESOURCE_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('PP_VERSION', meson.project_version())
config.set_quoted('PP_LOCALEDIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
configure_file(output: 'config.h', configuration: config)

# The oldest libraries that CI runs: a newer call is a warning even where it would link.
add_project_arguments(
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_84',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_84',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_18',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_18',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_7',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_7',
  '-DG_LOG_DOMAIN="pack-party"',
  cc.get_supported_arguments(
    # A fused multiply-add rounds differently, and a seed must mean the same everywhere.
    '-ffp-contract=off',
    # GObject code casts between pointers to related types all the time.
    '-fno-strict-aliasing',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  language: 'c',
)

if get_option('fuzzing')
  add_project_arguments(
    '-fsanitize=fuzzer-no-link',
    '-fno-sanitize-recover=all',
    '-gline-tables-only',
    language: 'c',
  )
endif

includes = include_directories('.', 'src')

subdir('data')
subdir('po')
subdir('resources')
subdir('src')
if get_option('tests')
  subdir('tests')
endif
