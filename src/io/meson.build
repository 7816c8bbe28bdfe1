io_sources = files(
  'lists/pp-table-builder.c',
  'lists/pp-table-encoding.c',
  'lists/pp-table-foreign.c',
  'lists/pp-table-json.c',
  'lists/pp-table-names.c',
  'lists/pp-table-separated.c',
  'lists/pp-table.c',
  'lists/pp-workbook-ods.c',
  'lists/pp-workbook-xlsx.c',
  'lists/pp-workbook.c',
  'pp-file.c',
  'pp-json-writer.c',
  'pp-json.c',
  'pp-zip.c',
  'pp-zip.c',
  'save/pp-blob.c',
  'save/pp-save-archive.c',
  'save/pp-save-archive.c',
  'save/pp-save-folder.c',
  'save/pp-save-players.c',
  'save/pp-save-rooms.c',
  'save/pp-save-sections.c',
  'save/pp-save-sets.c',
  'save/pp-save.c',
  'save/pp-store.c',
  'save/pp-vault.c',
)

io_deps = [core_dep, json_dep, archive_dep]
io_lib = static_library('io', io_sources, dependencies: io_deps)
io_dep = declare_dependency(link_with: io_lib, dependencies: io_deps)
