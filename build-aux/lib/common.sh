# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Folders, messages, locks and root: what every script needs.

set -euo pipefail

aux_dir=$(realpath "${BASH_SOURCE[0]%/*}/..")
source_dir=${aux_dir%/*}
build_root=$source_dir/_build

# A checkout stays with the cache that it first used, so that a caller who points HOME at a scratch
# folder does not download everything again.
if [[ ! -d $build_root/cache ]]; then
  cache_dir=$(realpath -m "${XDG_CACHE_HOME:-$HOME/.cache}/pack-party-dev")
  mkdir -p "$cache_dir" "$build_root"
  ln -sfT "$cache_dir" "$build_root/cache" 2>/dev/null || [[ -d $build_root/cache ]]
fi
cache_dir=$(realpath "$build_root/cache")

say() {
  printf 'dev: %s\n' "$*" >&2
}

die() {
  say "$@"
  exit 1
}

die_usage() {
  echo "Usage: build-aux/dev $*" >&2
  exit 2
}

have() {
  command -v "$1" >/dev/null
}

# with_lock FILE COMMAND…: one at a time, off the caller's stdin and stdout.
with_lock() {
  {
    flock 9
    "${@:2}" 9>&-
  } 9>"$1" </dev/null >&2
}

# Shows what COMMAND printed only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  return 1
}

can_be_root() {
  ((EUID == 0)) || { have sudo && { sudo -n true 2>/dev/null || sudo -v; }; }
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# lists_all FILE WORD…: whether each WORD is a line of FILE.
lists_all() {
  local word lines
  [[ -f $1 ]] || return
  lines=$'\n'$(<"$1")$'\n'
  for word in "${@:2}"; do
    [[ $lines == *$'\n'"$word"$'\n'* ]] || return
  done
}

# is_at_least PROGRAM VERSION
is_at_least() {
  printf '%s\n' "$2" "$("$1" --version | grep -oE '[0-9.]+$')" | sort --version-sort --check=quiet
}
