#!/usr/bin/env bash
# Plays whole games of Play in the real window by mouse alone. Usage: SCRIPT BIN_FOLDER
set -euo pipefail
# shellcheck source=tests/app/play.sh
source "$(dirname "$0")/play.sh"

# Places in a 1280x720 window. The hand-over screen's button lies over Cloud Village.
gallery='300 150' start='380 679' two_players='680 399' menu='1231 689' rematch='60 689' skip='1225 602'
leaf='140 300' stone='890 300' cloud_or_ready='640 478' fill='720 625' confirm='802 625'
hit() { for place in "$@"; do xdotool mousemove "${place% *}" "${place#* }" sleep 0.1 click 1 sleep 0.2; done; }

# The prompt's width changes as soldiers are placed, which moves its buttons.
confirm_wide='832 625'
open_up() { hit "$cloud_or_ready" "$fill" "$confirm" "$confirm_wide"; }

# There is no such sound driver, and that must be no error.
SDL_AUDIODRIVER=none open_window --size 1280x720
hit '421 22' "$gallery" "$start"
repeat_until open_up has_moves 10
repeat_until "hit '$stone' '$leaf'" has_counted 1
grep -q '"level": "Nibbles"' "$data/record.json" || fail "the record lacks the game"
[[ -z $(saved) ]] || fail "a finished game is still saved"

repeat_until "hit '$skip' '$rematch'; open_up" has_moves 10

hit "$menu" "$two_players" "$start"
rm "$data"/games/*.json
repeat_until open_up has_moves 20
saved | grep -q '"players": \["human","human"\]' || fail "it is no game of two people: $(saved)"
repeat_until "hit '$cloud_or_ready' '$stone' '$leaf'" has_counted 2
close_window
echo "played against the computer and as two players, by mouse"
