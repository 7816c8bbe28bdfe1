# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Plays a game that is a process of its own, by pointer and keys, and reports in TAP.
# The caller runs under with-display, and defines `cli` to run pack-party-cli on the same save.

set -euo pipefail

app_id=io.github.packparty.PackParty
patience=120
steps=0

# Where the booster's button and "Save set" are in a window of this size.
window_size=(1280 720)
open_booster_at=(180 424)
save_set_at=(1050 656)

# The user's own save, settings and sockets stay out of reach.
use_scratch_home() {
  scratch=$(mktemp -d)
  export HOME=$scratch XDG_RUNTIME_DIR=$scratch/run LC_ALL=C.UTF-8
  unset XDG_DATA_HOME XDG_CONFIG_HOME XDG_CACHE_HOME XDG_STATE_HOME LANGUAGE
  mkdir --mode=700 "$XDG_RUNTIME_DIR"
  trap clean_up EXIT
}

clean_up() {
  jobs -p | xargs -r kill 2>/dev/null || true
  wait
  rm -rf --one-file-system "$scratch"
}

# step NAME COMMAND…: each builds on those before it, so the first to fail is the last.
step() {
  local picture
  if "${@:2}" >&2; then
    echo "ok $((++steps)) $1"
    return
  fi
  picture=$(mktemp --suffix=.png)
  import -silent -window root "$picture" || true
  echo "not ok $((++steps)) $1; see $picture"
  finish
  exit 1
}

finish() {
  echo "1..$steps"
}

# eventually COMMAND…
eventually() {
  local deadline=$((SECONDS + patience))
  until "$@"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.2
  done
}

click() {
  xdotool mousemove "$@" click 1
}

# state_has PATTERN
state_has() {
  [[ $(cli state) =~ $1 ]]
}

packs_opened() {
  cli state | sed -nE 's/.*"packs_opened": ([0-9]+).*/\1/p'
}

# From outside there is no telling when a page has come up, so these click until it shows in the save.
click_for_pack() {
  click "${open_booster_at[@]}" && (($(packs_opened) > $1))
}

click_for_set() {
  click "${save_set_at[@]}" && state_has "\"active_set\": \"$1\""
}

# From the shop.
open_pack() {
  eventually click_for_pack "$(packs_opened)"
}

is_running() {
  gdbus call --session --dest org.freedesktop.DBus --object-path /org/freedesktop/DBus \
    --method org.freedesktop.DBus.NameHasOwner "$app_id" | grep -q true
}

has_ended() {
  ! is_running
}

quit() {
  xdotool key ctrl+q && eventually has_ended
}

# Under X11, where no window manager is there to do it.
take_window() {
  local window
  window=$(timeout "$patience" xdotool search --sync --onlyvisible --name '^Pack Party$') &&
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" "${window_size[@]}" windowfocus "$window"
}
