# shellcheck shell=bash
# Sourced by the tests of the real window: runs the test again under Xvfb, with folders of its own.
# A test may first set `screen` to the size of the display, and sets `server` to a process to end with it.
bin=$1

needs() {
    for tool in "$@"; do
        command -v "$tool" >/dev/null && continue
        echo "this test needs $tool"
        [[ -n ${CI:-} ]] && exit 1
        exit 77
    done
}

if [[ -z ${BOROUGH_UNDER_XVFB:-} ]]; then
    needs xvfb-run xauth xdotool
    BOROUGH_UNDER_XVFB=1 exec xvfb-run -a -s "-noreset -screen 0 ${screen:-1440x900}x24" bash "$0" "$@"
fi

unset WAYLAND_DISPLAY
XDG_CONFIG_HOME=$(mktemp -d)
export XDG_CONFIG_HOME XDG_DATA_HOME="$XDG_CONFIG_HOME/data" SDL_AUDIODRIVER=dummy
dashboard=
server=
clean_up() {
    for process in $dashboard $server; do
        kill "$process" 2>/dev/null || continue
        wait "$process" || true
    done
    rm -rf "$XDG_CONFIG_HOME"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*"
    exit 1
}

# eventually WHAT TEST...: waits until the test holds.
eventually() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "$what"
        sleep 0.1
    done
}

open_window() {
    "$bin/borough" "$@" &
    dashboard=$!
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
