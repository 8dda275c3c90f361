#!/usr/bin/env bash
# Under Weston at 200%, the window fits the screen, idles and wakes for a key. Usage: SCRIPT BIN_FOLDER
set -euo pipefail
screen=2000x1300
# shellcheck source=tests/app/window.sh
source "$(dirname "$0")/window.sh"
needs weston
cd "$XDG_CONFIG_HOME"
mkdir borough-sandbox
echo '{"version": 1, "analysis": false}' >borough-sandbox/settings.json

export XDG_RUNTIME_DIR=$PWD
weston --backend=x11-backend.so --use-pixman --no-config --socket=wayland --width=1000 --height=650 --scale=2 &>weston.log &
server=$!
eventually "Weston did not start" test -S wayland
xdotool windowfocus --sync "$(timeout 60 xdotool search --sync --onlyvisible --class Weston)"

# The protocol's trace shows every frame, as a buffer that is attached.
env -u DISPLAY WAYLAND_DISPLAY=wayland WAYLAND_DEBUG=client "$bin/borough" --seed 1 2>trace &
dashboard=$!
frames() { grep -c 'wl_surface.*\.attach(' trace || true; }
drew_since() { (($(frames) > $1)); }
idles() {
    local before
    before=$(frames)
    sleep 1
    ! drew_since "$before"
}

eventually "the window never got the keyboard" grep -q 'wl_keyboard.*\.enter(' trace
eventually "the window never idles" idles
grep -q 'set_app_id("borough-sandbox")' trace || fail "the app id is not the desktop entry's name"
grep -q 'set_buffer_scale(2)' trace || fail "it does not draw at 200%"
read -r width height < <(sed -n 's/.*create_buffer([^,]*, [0-9]*, \([0-9]*\), \([0-9]*\),.*/\1 \2/p' trace | sort -n | tail -1)
# Where libdecor draws the frame, the largest buffer is its shadow, and it states the window's size.
if read -r across down < <(sed -n 's/.*set_window_geometry(.*, \([0-9]*\), \([0-9]*\))$/\1 \2/p' trace | tail -1); then
    width=$((2 * across)) height=$((2 * down))
fi
((width > 1800 && width <= 2000 && height <= 1300)) || fail "the window is ${width}x$height on a screen of $screen"

before=$(frames)
keys ctrl+minus
eventually "a key drew nothing" drew_since "$before"
eventually "the window does not idle after a key" idles
close_window
grep -q '"scale": 0\.[1-9]' borough-sandbox/settings.json || fail "Ctrl+minus did nothing"
echo "the window fits and idles on Wayland"
