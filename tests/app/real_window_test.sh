#!/usr/bin/env bash
# Plays a whole game through the real window under Xvfb, by mouse and keys. Usage: SCRIPT BIN_FOLDER
set -euo pipefail
# shellcheck source=tests/app/window.sh
source "$(dirname "$0")/window.sh"

work() { cat "$XDG_DATA_HOME"/borough-sandbox/work/borough/*.json; }
expect() { grep -qF -- "$1" <(work) || fail "the saved match lacks $1: $(work)"; }
count() { work | grep -c -- "$1" || true; }

"$bin/borough" --seed 1 --screenshot "$XDG_CONFIG_HOME/frame.png"
[[ $(head -c 4 "$XDG_CONFIG_HOME/frame.png" | tail -c 3) == PNG ]] || fail "the screenshot is no PNG"
[[ ! -e $XDG_CONFIG_HOME/borough-sandbox ]] || fail "a screenshot wrote settings"
message=$(env -u DISPLAY "$bin/borough" 2>&1) && fail "it ran with no display"
[[ $message == *borough-cli* ]] || fail "with no display it said: $message"

# The solver would take the cores from the bot, and a key is ignored until the bot has answered.
mkdir "$XDG_CONFIG_HOME/borough-sandbox"
echo '{"version": 1, "analysis": false}' >"$XDG_CONFIG_HOME/borough-sandbox/settings.json"

# Seed 4335 rolls 14 turns. The middle of the board is Cloud Village.
open_window --player human --seed 4335 --size 1440x900
keys 1 1 2 2 4 4 5 5 5 BackSpace
for button in 1 1 3 1; do click 700 350 "$button"; done
keys Return
sleep 1
keys 4 1 2 3 4 5 1
sleep 5
kill -9 "$dashboard"
wait "$dashboard" || true
expect '"finished":false'
expect '"move":"base stone","player":"human"'
[[ $(count '"place cloud","player":"human"') == 2 ]] || fail "the clicks did not place two soldiers"

# The match outlasts the kill, and is played to its end.
open_window
for _ in 1 2 3 4; do click 700 350; done
keys 5 5 5 5 5 5 5 5
close_window
expect '"finished":true'
[[ $(count '"reinforce.*"player":"human"') == 14 ]] || fail "the person did not play 14 turns"

files() { find "$XDG_CONFIG_HOME" -type f -printf '%p %T@\n' | grep borough-sandbox | sort; }
before=$(files)
open_window --seed 7 --size 1300x800
close_window
[[ $(files) == "$before" ]] || fail "a window that changed nothing wrote a file"
echo "played a whole game in the real window"
