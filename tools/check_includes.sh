#!/usr/bin/env bash
# Compiles each source file on standard input alone, since a unity build hides a missing include.
# Usage: check_includes.sh LIBRARY_PREFIX SCRATCH_FOLDER
set -euo pipefail
export libraries=$1 scratch=$2

# Most of a file's time goes in these, so they are precompiled. A file gets the first one that it
# includes anyway, and so sees nothing that it would not.
export heavy="tests/app/screen.h tests/support/helpers.h app/boards/board.h app/session/session.h
    engine/match/match.h engine/core/any_game.h engine/core/game.h app/ui/paint.h"

clang() {
    clang++-19 -std=c++20 -stdlib=libc++ -fexperimental-library -I. -isystem "$libraries/include" \
        -isystem "$libraries/include/eigen3" -isystem "$libraries/include/SDL2" \
        -DIMGUI_DEFINE_MATH_OPERATORS -DGLFW_INCLUDE_NONE '-DBOROUGH_VERSION=""' \
        '-DBOROUGH_SOURCE_DIR=""' "$@"
}

precompile() {
    echo "#include \"$1\"" >"$scratch/${1//\//_}"
    clang -fpch-instantiate-templates -x c++-header "$scratch/${1//\//_}" -o "$scratch/${1//\//_}.pch"
}

check() {
    local included header precompiled=()
    included=$(clang++-19 -std=c++20 -nostdinc -I. -MM -MG "$1")
    for header in $heavy; do
        [[ $included == *"$header"* ]] || continue
        precompiled=(-include-pch "$scratch/${header//\//_}.pch")
        break
    done
    clang "${precompiled[@]}" -fsyntax-only "$1"
}

each() { xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c "$1 \"\$0\""; }

export -f clang precompile check
mkdir -p "$scratch"
each precompile <<<"$heavy"
each check
echo "includes: each file compiles alone"
