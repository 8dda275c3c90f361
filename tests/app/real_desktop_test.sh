#!/usr/bin/env bash
# The window's size, icon, folders, sound and signals on X11. Usage: SCRIPT BIN_FOLDER
set -euo pipefail
screen=3200x2000
entry=$(cd "$(dirname "$0")/../.." && pwd)/tools/package/borough-sandbox.desktop
# shellcheck source=tests/app/window.sh
source "$(dirname "$0")/window.sh"
needs xrdb xprop python3
cd "$XDG_CONFIG_HOME"
settings=$XDG_CONFIG_HOME/borough-sandbox/settings.json
mkdir borough-sandbox

dpi() { echo "Xft.dpi: $1" | xrdb -nocpp; }
stored() { echo "{\"version\": 1, \"analysis\": false, \"window_width\": $1, \"window_height\": $2}" >"$settings"; }
opens_at() {
    open_window "${@:2}"
    xdotool getwindowgeometry "$window" | grep -q "Geometry: $1" ||
        fail "wanted $1, but got $(xdotool getwindowgeometry "$window")"
    close_window
}

dpi 192
stored 1440 900
opens_at 2880x1800
stored 2000 1200
opens_at 2000x1200
opens_at 1600x1000 --size 1600x1000
opens_at 2000x1200
open_window
xdotool windowsize --sync "$window" 1600 1000
keys space
close_window
opens_at 1600x1000
dpi 96
opens_at 800x500

mkdir home
HOME=$PWD/home XDG_CONFIG_HOME=relative XDG_SESSION_TYPE=wayland XDG_RUNTIME_DIR=$PWD WAYLAND_DISPLAY=gone \
    open_window --size 640x360
class="\"borough-sandbox\", \"$(sed -n 's/^StartupWMClass=//p' "$entry")\""
[[ $(xprop -id "$window" WM_CLASS) == *"$class" ]] || fail "the class is not the desktop entry's"
[[ $(xprop -id "$window" -len 100 -f _NET_WM_ICON 32c _NET_WM_ICON) == *"= 128, 128"* ]] || fail "there is no icon"
keys space ctrl+p
close_window
[[ -d home/.config/borough-sandbox && ! -e relative ]] || fail "a relative XDG path was used"

# This sound server takes connections and never answers. xargs exits with 125 if a signal killed its command.
python3 -c '
import socket
server = socket.socket(socket.AF_UNIX)
server.bind("sound")
server.listen()
held = []
while True:
    held.append(server.accept())
    open("asked", "w").close()' &
server=$!
eventually "the sound server did not start" test -S sound
HOME=$PWD/home SDL_AUDIODRIVER='' PULSE_SERVER=unix:$PWD/sound xargs "$bin/borough" --workspace play --size 640x360 </dev/null &
dashboard=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name 'Borough Sandbox')
xdotool windowfocus --sync "$window"
eventually "the sound server was not tried" test -e asked
in_play() { grep -q "\"in_play\": $1" "$settings"; }
eventually "Play did not open" in_play true
keys ctrl+p
eventually "the window waits for the sound server" in_play false
kill -TERM "$(xdotool getwindowpid "$window")"
wait "$dashboard" && status=0 || status=$?
dashboard=
((status == 125)) || fail "the window did not die of SIGTERM"
echo "the window fits the desktop"
