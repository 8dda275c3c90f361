# shellcheck shell=bash
# Sourced by the tests of Play. They wait on its saved files, never on the clock alone.
# shellcheck source=tests/app/window.sh
source "$(dirname "$0")/window.sh"

data="$XDG_DATA_HOME/borough-sandbox"

saved() { cat "$data"/games/*.json 2>/dev/null || true; }
people_moves() { saved | grep -c '"move":.*"player":"human"' || true; }
games_counted() { sed -n '/"counted"/,$p' "$data/record.json" 2>/dev/null | grep -c '"[0-9]*"' || true; }
has_moves() { (($(people_moves) >= $1)); }
has_counted() { (($(games_counted) >= $1)); }

# repeat_until ACTION TEST...: does the action, a command line, until the test holds.
repeat_until() {
    local action=$1 tries
    shift
    for ((tries = 0; tries < 150; ++tries)); do
        "$@" && return
        eval "$action"
    done
    fail "'$action' never led to '$*': $(saved)"
}
