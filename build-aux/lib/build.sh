# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Configures and builds the flavours, each in _build/TOOLCHAIN-FLAVOUR.

# shellcheck source=toolchain.sh
source "${BASH_SOURCE[0]%/*}/toolchain.sh"

build_dir() {
  echo "$build_root/$toolchain-$1"
}

flavour_options() {
  case $1 in
    release) echo -Dtests=false ;;
    test) echo -Dwerror=true -Doptimization=1 -Ddebug=false ;;
    lint) echo -Dtests=false -Db_pch=false ;;
    quick) echo -Dwerror=true -Doptimization=0 -Ddebug=false ;;
    sanitize) echo -Dwerror=true -Doptimization=g -Ddebug=false -Dc_args=-g1 -Db_sanitize=address,undefined ;;
    fuzz) echo -Dfuzzing=true -Doptimization=1 -Ddebug=false -Db_sanitize=address,undefined -Db_lundef=false ;;
  esac
}

# Starts afresh when the options, the checkout's place or the toolchain's contents have changed.
configure() {
  local dir options recipe
  dir=$(build_dir "$1")
  read -ra options < <(flavour_options "$1")
  recipe="$source_dir $cache_dir ${options[*]}"

  if [[ -f $dir/recipe && $(<"$dir/recipe") == "$recipe" ]]; then
    [[ $cache_dir/$toolchain/packages -nt $dir/recipe ]] || return 0
  fi
  say "Configuring ${dir#"$source_dir/"}"
  rm -rf "$dir"
  # Linking a hundred sanitized programs takes GNU ld three times as long.
  if [[ $1 == sanitize ]] && in_toolchain ld.gold --version &>/dev/null; then
    local -x CC_LD=${CC_LD:-gold}
  fi
  quietly in_toolchain meson setup "${options[@]}" "$dir" "$source_dir" || return
  echo "$recipe" >"$dir/recipe"
}

compile() {
  local dir ninja
  dir=$(build_dir "$1")
  ninja=(in_toolchain ninja -C "$dir" "${@:2}")
  [[ $("${ninja[@]}" -n 2>&1) != *"no work to do"* ]] || return 0

  say "Building ${dir#"$source_dir/"}"
  if [[ -t 2 ]]; then "${ninja[@]}"; else "${ninja[@]}" --quiet; fi
}

configure_and_compile() {
  configure "$1" && compile "$@"
}

# with_build_lock FLAVOUR COMMAND…
with_build_lock() {
  with_lock "$(build_dir "$1").lock" "${@:2}"
}

# build FLAVOUR [TARGET…]: silent when there is nothing to do.
build() {
  with_build_lock "$1" configure_and_compile "$@"
}

# exec_with_programs FLAVOUR COMMAND…: becomes COMMAND, with that flavour's programs on PATH.
exec_with_programs() {
  local dir
  dir=$(build_dir "$1")
  export PATH=$dir/src/ui:$dir/src/cli:$PATH
  export GSETTINGS_SCHEMA_DIR=$dir/data${GSETTINGS_SCHEMA_DIR:+:$GSETTINGS_SCHEMA_DIR}
  exec "$aux_dir/toolchains/$toolchain" enter "${@:2}"
}
