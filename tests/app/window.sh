# shellcheck shell=bash
# Sourced by the tests of the real window: runs the test again under Xvfb, with folders of its own.
bin=$1

if [[ -z ${BOROUGH_UNDER_XVFB:-} ]]; then
    for tool in xvfb-run xauth xdotool; do
        command -v "$tool" >/dev/null && continue
        echo "this test needs $tool"
        [[ -n ${CI:-} ]] && exit 1
        exit 77
    done
    BOROUGH_UNDER_XVFB=1 exec xvfb-run -a -s "-screen 0 1440x900x24" bash "$0" "$@"
fi

unset WAYLAND_DISPLAY
XDG_CONFIG_HOME=$(mktemp -d)
export XDG_CONFIG_HOME XDG_DATA_HOME="$XDG_CONFIG_HOME/data" SDL_AUDIODRIVER=dummy
dashboard=
trap '[[ -z $dashboard ]] || kill "$dashboard" 2>/dev/null; rm -rf "$XDG_CONFIG_HOME"' EXIT

fail() {
    echo "FAILED: $*"
    exit 1
}

open_window() {
    "$bin/borough" "$@" &
    dashboard=$!
    local window
    window=$(timeout 60 xdotool search --sync --onlyvisible --name 'Borough Sandbox')
    xdotool windowfocus --sync "$window"
    sleep 1
}

close_window() {
    keys ctrl+q
    wait "$dashboard" || fail "the dashboard exited with $?"
    dashboard=
}

keys() { xdotool key --delay 250 "$@"; }
click() { xdotool mousemove "$1" "$2" sleep 0.2 click "${3:-1}" sleep 0.2; }
