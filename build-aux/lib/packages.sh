# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Installs the groups of packages.txt with the distribution's package manager.

# shellcheck source=common.sh
source "${BASH_SOURCE[0]%/*}/common.sh"

# Without these groups the game still runs, with some glyphs, effects or languages missing.
optional_groups=" play session "

# shellcheck disable=SC2034
test_groups=(play session display test shaders wayland metainfo)

test_locales=(en_US de_DE es_ES ja_JP ar_EG)

package_manager() {
  local manager
  for manager in apt-get dnf pacman; do
    have "$manager" && echo "$manager" && return
  done
  echo none
}

probe() {
  local subject=${1#*:}
  case ${1%%:*} in
    program) have "$subject" ;;
    module) have pkg-config && pkg-config --exists "$subject" ;;
    header) [[ -e /usr/include/$subject ]] ;;
    data) [[ -e /usr/share/$subject ]] ;;
    font) have fc-list && fc-list --quiet ":$subject" ;;
    library) [[ $(PATH=$PATH:/sbin ldconfig -p) == *"$subject"* ]] ;;
    compiler) have cc && [[ -e $(cc -print-file-name="$subject") ]] ;;
    clang) have clang && compgen -G "$(clang -print-runtime-dir)/$subject*" >/dev/null ;;
  esac
}

# list_packages all|missing MANAGER GROUP…
list_packages() {
  local which=$1 manager=$2 groups=" ${*:3} " group test apt dnf pacman names
  while read -r group test apt dnf pacman; do
    [[ $group && $groups == *" $group "* ]] || continue
    [[ $which == missing ]] && probe "$test" && continue
    case $manager in
      dnf) names=$dnf ;;
      pacman) names=$pacman ;;
      *) names=$apt ;;
    esac
    [[ $names == - ]] || echo "${names//,/$'\n'}"
  done <"$aux_dir/packages.txt"
}

refresh_apt() {
  # One unreachable third-party source should not stop us; installing fails if it matters.
  quietly as_root apt-get update || say "Some of apt's package lists could not be refreshed."
}

install_packages() {
  case $(package_manager) in
    apt-get)
      refresh_apt
      quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes \
        --no-install-recommends --option DPkg::Lock::Timeout=300 "$@"
      ;;
    dnf) quietly as_root dnf install --assumeyes "$@" ;;
    pacman) quietly as_root pacman --sync --needed --noconfirm "$@" ;;
    *) return 1 ;;
  esac
}

install_missing_packages() {
  local manager missing group
  manager=$(package_manager)
  mapfile -t missing < <(list_packages missing "$manager" "$@")
  ((${#missing[@]} > 0)) || return 0

  if can_be_root; then
    say "Installing with $manager: ${missing[*]}"
    install_packages "${missing[@]}" && return
  fi

  for group; do
    [[ $optional_groups == *" $group "* || -z $(list_packages missing "$manager" "$group") ]] ||
      die "Could not install these; install them as root and try again: ${missing[*]}"
  done
  say "Carrying on without these, which could not be installed: ${missing[*]}"
}

install_missing_locales() {
  local installed name missing=()
  installed=$(locale -a 2>/dev/null)
  for name in "${test_locales[@]}"; do
    [[ $installed == *"$name.utf8"* ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0

  if ! probe data:i18n/locales/de_DE || ! can_be_root; then
    say "Carrying on without these locales, which could not be generated: ${missing[*]}"
    return
  fi
  say "Generating the locales ${missing[*]}"
  for name in "${missing[@]}"; do
    as_root localedef --inputfile="$name" --charmap=UTF-8 "$name.UTF-8"
  done
}

# need_packages GROUP…
need_packages() {
  with_lock "$cache_dir/packages.lock" install_missing_packages "$@"
  [[ " $* " != *" session "* ]] || with_lock "$cache_dir/packages.lock" install_missing_locales
}
