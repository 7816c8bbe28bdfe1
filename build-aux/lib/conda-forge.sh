# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Installs from conda-forge what the distribution lacks.

# shellcheck source=common.sh
source "${BASH_SOURCE[0]%/*}/common.sh"

find_installer() {
  type -P micromamba || type -P mamba || type -P conda
}

# create_from_conda_forge PREFIX PACKAGE…
create_from_conda_forge() {
  say "Installing from conda-forge into $1: ${*:2}"
  rm -rf "$1"
  CONDA_PKGS_DIRS=$cache_dir/conda-downloads quietly "$(find_installer)" create --yes --quiet \
    --prefix "$1" --override-channels --channel conda-forge "${@:2}"
}
