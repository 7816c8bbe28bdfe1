core_sources = files(
  'cards/pp-album.c',
  'cards/pp-built-in-sets.c',
  'cards/pp-card-list.c',
  'cards/pp-card-set.c',
  'cards/pp-rarity.c',
  'cards/pp-set-draft.c',
  'cards/pp-set-text.c',
  'economy/pp-pack.c',
  'economy/pp-purchase.c',
  'economy/pp-reward.c',
  'economy/pp-weekly-shop.c',
  'games/pp-coin-drop.c',
  'games/pp-game.c',
  'games/pp-memory-mix.c',
  'games/pp-round.c',
  'games/pp-signal-hack.c',
  'games/pp-treasure-fishing.c',
  'party/pp-party-players.c',
  'party/pp-party-rooms.c',
  'party/pp-party-sets.c',
  'party/pp-party.c',
  'party/pp-player.c',
  'party/pp-room.c',
  'pp-error.c',
  'pp-name.c',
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
