# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Uses an installed game as a desktop does: by its desktop file, its actions and its file type.

# shellcheck source=play.sh
source "${BASH_SOURCE[0]%/*}/play.sh"

shared_set=$(realpath "${BASH_SOURCE[0]%/*}/../../tests/io/packsets/version-1.packset")
shared_set_name="Pond Life"

start_from_menu() {
  gio launch "$desktop_file" && take_window
}

open_file() {
  gio open "$1"
}

# gio cannot start an action, so this reads its command as a menu would.
run_action() {
  sed -n "/^\[Desktop Action $1\]/,/^\[/s/^Exec=//p" "$desktop_file" | grep . | sh -e
}

go_shopping() {
  run_action shop && open_pack
}

# A click that was still on its way may start another reveal, and an import waits behind that.
leave_reveal_and_save() {
  run_action collection && click_for_set "$1"
}

# import_set FILE NAME
import_set() {
  open_file "$1" && eventually leave_reveal_and_save "$2"
}

# Only a game that has read both back can add a card of the new set to the cards that it had.
kept_both() {
  state_has "\"set\": \"$1\"" && state_has "\"set\": \"$2\""
}

# play_installed SHARE-DIR
play_installed() {
  local file=$HOME/Friends.packset first_set
  desktop_file=$1/applications/$app_id.desktop
  export XDG_DATA_DIRS=$1:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
  cp "$shared_set" "$file"
  first_set=$(cli state | sed -nE 's/.*"active_set": "([^"]*)".*/\1/p')

  step "it starts from its desktop file" start_from_menu
  step "the Shop action reaches the running game, and a click opens a pack" go_shopping
  step "opening a .packset imports it" import_set "$file" "$shared_set_name"
  step "Ctrl+Q ends it" quit
  rm "$file"

  run_action shop >&2 &
  step "the Shop action starts it again" take_window
  step "it opens another pack" open_pack
  step "it has kept the cards and the set" kept_both "$first_set" "$shared_set_name"
  step "Ctrl+Q ends it again" quit
}
