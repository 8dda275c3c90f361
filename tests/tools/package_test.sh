#!/usr/bin/env bash
# The archive and the installed engine work with nothing from the checkout. Usage: SCRIPT BIN_FOLDER
# shellcheck source=tests/app/window.sh
source "$(dirname "$0")/../app/window.sh"
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(dirname "$bin")
work="$XDG_CONFIG_HOME/a stranger's földer"
mkdir "$work"
cd "$work"

tar -xf "$(bash "$root/tools/package/archive.sh" "$build" "$work")"
mv borough-sandbox-*/ unpacked
[[ $(unpacked/bin/borough --version) == "$("$bin/borough-cli" --version)" ]] || fail "--version"
LD_DEBUG=files LD_DEBUG_OUTPUT="$work/loaded" unpacked/bin/borough-cli simulate --game morix --games 2
LD_DEBUG=files LD_DEBUG_OUTPUT="$work/loaded" unpacked/bin/borough --size 640x360 --screenshot shot.png
[[ -s shot.png ]] || fail "the dashboard drew nothing"
grep -q 'init: .*/lib/borough/libSDL3' loaded.* || fail "the bundled SDL3 was not loaded"
if grep -F "init: $root/" loaded.*; then fail "a library came from the checkout"; fi
for file in third_party/NOTICES.md third_party/licences/{imgui/LICENSE.txt,libutf8proc,eigen,libiconv} README.md; do
    [[ -s unpacked/share/doc/borough-sandbox/$file ]] || fail "$file is missing"
done
grep -q bin/borough unpacked/README.md || fail "the archive does not say how to start"
unpacked/add-to-menu.sh
[[ -s $(sed -n 's/^Icon=//p' "$XDG_DATA_HOME/applications/borough-sandbox.desktop") ]] || fail "no icon"

cmake --install "$build" --prefix "$work/prefix" >/dev/null
examples=prefix/share/doc/borough-sandbox/tools/examples
build_example() {
    cmake -S "$1" -B "$2" -G Ninja "-DCMAKE_PREFIX_PATH=$work/prefix" \
        "-DCMAKE_CXX_COMPILER=$(sed -n 's/^CMAKE_CXX_COMPILER:[A-Z]*=//p' "$build/CMakeCache.txt")" >/dev/null
    cmake --build "$2"
}

build_example "$examples/bots/cpp" bot
bot/leaf-lover play --player leaf-lover --player classic --save match.json
prefix/bin/borough-cli replay match.json --json | grep '"finished":true' || fail "the match did not end"

build_example "$root/tests/released" released
released/program released.json | grep 'Leaf Lover [0-9]'

build_example "$examples/game" game
game/bluff-cli play --seed 1 --save bluff.json
game/bluff-cli replay bluff.json --rerun
game/bluff-cli audit --player shy
game/bluff-cli tournament --player shy --player random --player mcts --games 20 | grep shy
game/bluff bluff.json --size 960x540 --screenshot bluff.png
[[ -s bluff.png ]] || fail "the example's dashboard drew nothing"
