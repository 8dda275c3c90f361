#!/usr/bin/env bash
# Plays whole games of Play in the real window by keys alone, one of them across a kill.
# Usage: SCRIPT BIN_FOLDER
set -euo pipefail
# shellcheck source=tests/app/play.sh
source "$(dirname "$0")/play.sh"

open_window --size 1280x720
keys ctrl+p Return Down Down Down Right Right Return
repeat_until 'keys 1 1 2 f Return' has_moves 10
repeat_until 'keys 4' has_moves 14
sleep 1
kill -9 "$dashboard"
wait "$dashboard" 2>/dev/null || true
before=$(saved | grep -o '"move":"[a-z ]*","player"')
saved | grep -q '"level":"Plod"' || fail "the arrows did not pick Plod: $(saved)"

# With no flag, it comes back in Play, in the same game.
open_window --size 1280x720
repeat_until 'keys 5' has_moves $(($(people_moves) + 1))
[[ $(saved | grep -o '"move":"[a-z ]*","player"') == "$before"* ]] || fail "it lost moves: $(saved)"
repeat_until 'keys 2 3' has_counted 1
grep -q '"assisted": 0' "$data/record.json" || fail "coming back counted as help"

keys q Right Return
repeat_until 'keys space f Return' has_moves 20
saved | grep -q '"players": \["human","human"\]' || fail "it is no game of two people: $(saved)"
repeat_until 'keys space 1 space 2' has_counted 2
close_window
echo "played against the computer and as two players, by keys"
