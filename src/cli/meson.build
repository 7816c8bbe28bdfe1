cli_sources = files(
  'main.c',
  'pp-cli.c',
  'pp-export-command.c',
  'pp-import-commands.c',
  'pp-island-commands.c',
  'pp-kitchen-commands.c',
  'pp-pack-commands.c',
  'pp-print-options.c',
  'pp-quiz-command.c',
  'pp-save-commands.c',
  'pp-simulate-commands.c',
)

cli = executable('pack-party-cli', cli_sources, dependencies: [io_dep, render_dep], install: true)
