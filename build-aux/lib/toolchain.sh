# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Chooses a toolchain, and runs commands in it.

# shellcheck source=packages.sh
source "${BASH_SOURCE[0]%/*}/packages.sh"

# Asking the package manager what it offers is slow, so its answer is kept.
system_fits() {
  local answer=$build_root/system-fits
  "$aux_dir/toolchains/system" installed && return
  if [[ ! -s $answer || /etc/os-release -nt $answer ]]; then
    if "$aux_dir/toolchains/system" fits; then echo yes; else echo no; fi >"$answer"
  fi
  [[ $(<"$answer") == yes ]]
}

choose_toolchain() {
  case ${PACK_PARTY_TOOLCHAIN-} in
    system | conda | debian13) echo "$PACK_PARTY_TOOLCHAIN" ;;
    ?*) die "PACK_PARTY_TOOLCHAIN is '$PACK_PARTY_TOOLCHAIN', not system, conda or debian13." ;;
    *)
      if with_lock "$build_root/system-fits.lock" system_fits; then
        echo system
      elif "$aux_dir/toolchains/conda" fits; then
        echo conda
      else
        echo debian13
      fi
      ;;
  esac
}

toolchain=$(choose_toolchain)

# install_toolchain GROUP…: the toolchain, and these groups of packages.txt within its reach.
install_toolchain() {
  "$aux_dir/toolchains/$toolchain" install "$@"
}

in_toolchain() {
  "$aux_dir/toolchains/$toolchain" enter "$@"
}
