#!/usr/bin/env bash
# Whatever befalls a save or a batch, the earlier file stays whole. Usage: SCRIPT BIN_FOLDER
set -uo pipefail
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT
cd "$work" || exit 1
cli=$1/borough-cli

fail() {
    echo "FAILED: $*"
    exit 1
}

# refused STATUS WORDS COMMAND...: it must end with that status, say those words, and change nothing.
refused() {
    local status=$1 words=$2 said
    shift 2
    said=$("$@" 2>&1)
    [[ $? == "$status" && $said == *"$words"* ]] || fail "wanted '$words' from $*, but got: $said"
    cmp kept/match.json before.json || fail "$* changed the earlier file"
    [[ $(ls -A kept) == match.json ]] || fail "$* left a file behind"
}

mkdir kept
"$cli" play --seed 1 --save kept/match.json >/dev/null || fail "the first save"
cp kept/match.json before.json
save=("$cli" play --seed 2 --save kept/match.json)

# A limit on file size fails a write halfway, as a full disk does.
refused 2 "cannot write it: file too large" prlimit --fsize=1000 "${save[@]}"
refused 2 "no space left on device" "$cli" play --save /dev/full
refused 2 "Win rate" "$cli" simulate --games 10 --out /dev/full

# Root may write anywhere, unless it gives that power up.
powerless=()
((EUID != 0)) || powerless=(setpriv --bounding-set -dac_override --inh-caps -dac_override)
chmod a-w kept
refused 2 "cannot write it: permission denied" "${powerless[@]}" "${save[@]}"
chmod u+w kept && chmod a-w kept/match.json
refused 2 "it is read-only" "${save[@]}"
chmod u+w kept/match.json

refused 130 interrupted timeout --foreground --preserve-status --signal INT 1 \
    env --default-signal=INT "$cli" simulate --player expert --games 100000000 --out kept/match.json

# A pipe can be read only once.
"$cli" content --game purrs | "$cli" play --content /dev/stdin >/dev/null || fail "content from a pipe"

for round in $(seq 60); do
    timeout --foreground --signal KILL "$(printf '0.%03d' "$((round / 2 + 1))")" "${save[@]}" >/dev/null
    "$cli" replay kept/match.json >/dev/null || fail "a kill left a broken replay"
done
echo "every earlier file stayed whole"
