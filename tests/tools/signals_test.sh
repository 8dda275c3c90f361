#!/usr/bin/env bash
# The command line cleans up and dies of a signal, and a pause is no bot's fault. Usage: SCRIPT BIN_FOLDER
set -uo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit 1
cli=$1/borough-cli

fail() {
    echo "FAILED: $*"
    exit 1
}

# It makes its first legal move, after running its argument at the second request.
cat >bot <<'EOS'
echo $$ >id
while read -r line; do
    count=$((count + 1))
    [ "$count" != 2 ] || eval "$1"
    rest=${line#*\"moves\":[}
    echo "{\"move\": ${rest%%[],]*}}"
done
EOS

# A shell shows 128 + N for both an exit and a signal, but xargs exits with 125 only for a signal.
for signal in INT TERM HUP; do
    rm -f game.json
    said=$(LC_ALL=C xargs env --default-signal "$cli" play --save game.json \
        --player "exec:sh bot 'kill -$signal \$PPID; sleep 60'" 2>&1 </dev/null)
    [[ $? == 125 && $said == *"signal $(kill -l $signal)"* ]] || fail "it did not die of SIG$signal: $said"
    [[ $said == *interrupted* && $said == *Seed* ]] || fail "SIG$signal cost the output: $said"
    "$cli" replay game.json >/dev/null || fail "SIG$signal cost the game"
    kill -0 "$(cat id)" 2>/dev/null && fail "SIG$signal left the bot running"
done

"$cli" play --bot-timeout-ms 1000 \
    --player "exec:sh bot 'kill -STOP \$PPID; sleep 1.2; kill -CONT \$PPID; sleep 0.05'" >/dev/null ||
    fail "a pause was taken for a timeout"
echo "signals end the program, and a pause ends nothing"
