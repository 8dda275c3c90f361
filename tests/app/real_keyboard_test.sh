#!/usr/bin/env bash
# Digits, letters and signs on other keyboard layouts. Usage: SCRIPT BIN_FOLDER
set -euo pipefail
screen=1700x960
# shellcheck source=tests/app/window.sh
source "$(dirname "$0")/window.sh"
needs setxkbmap
folder=$XDG_CONFIG_HOME/borough-sandbox

# Keys are X11 key codes, which name places: 10 is the US 1, 24 its Q, 82 and 86 the keypad's - and +.
# try LAYOUT PLUS MINUS Q
try() {
    rm -rf "$folder" "$XDG_DATA_HOME" && mkdir "$folder"
    echo '{"version": 1, "analysis": false, "scale": 0.75}' >"$folder/settings.json"
    setxkbmap "$1"
    open_window --player human --seed 1 --size "$screen"
    # 4, 6 (which is no borough), 4, 4, 4, 5, Shift+5, F and Enter.
    xdotool key --delay 60 13 15 13 13 13 14 shift+14 41 Return
    xdotool key --delay 60 "ctrl+$2" "ctrl+$2" "ctrl+$3" ctrl+86 ctrl+86 ctrl+82 "ctrl+$4"
    eventually "$1: Ctrl+Q did not quit" test ! -e "/proc/$dashboard/fd/1"
    wait "$dashboard"
    grep -q '"scale": 1.25' "$folder/settings.json" || fail "$1: $(grep '"scale"' "$folder/settings.json")"
    (($(grep -c '"place stone","player":"human"' "$XDG_DATA_HOME"/borough-sandbox/work/borough/*.json) == 4)) ||
        fail "$1: the opening is wrong: $(cat "$XDG_DATA_HOME"/borough-sandbox/work/borough/*.json)"
}

try fr shift+21 15 38
try de 35 61 24
try ch shift+10 61 24
try ru 21 20 24
echo "the keys work on French, German, Swiss and Russian layouts"
