desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

screenshot_url = get_option('screenshot_url')
if screenshot_url == ''
  screenshot_dir = get_option('prefix') / get_option('datadir') / meson.project_name()
  screenshot_url = 'file://' + (screenshot_dir / 'screenshots').replace(' ', '%20')
  install_subdir('screenshots', install_dir: screenshot_dir)
endif

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    configuration: {'screenshots': screenshot_url},
  ),
  output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

# Not every gettext knows this format, so its/ describes it.
i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.mime.xml',
  data_dirs: '.',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

schema = files(app_id + '.gschema.xml')
schema_install_dir = get_option('datadir') / 'glib-2.0' / 'schemas'
install_data(schema, install_dir: schema_install_dir)

# For the programs and tests that run from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema)
schema_dir = meson.current_build_dir()

install_subdir('icons' / 'hicolor', install_dir: get_option('datadir') / 'icons')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
