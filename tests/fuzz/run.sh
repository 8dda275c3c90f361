#!/usr/bin/env bash
# Fuzzes one parser, starting from the stored files. Usage: run.sh BUILD_FOLDER PARSER [LIBFUZZER FLAGS]
set -euo pipefail
build=$1
export BOROUGH_PARSER=$2
shift 2
stored=$(cd "$(dirname "$0")/../stored" && pwd)
corpus=$(mktemp -d)
trap 'rm -rf "$corpus"' EXIT

lines() {
    local number=0 line
    for line in "$@"; do
        number=$((number + 1))
        printf '%s' "$line" >"$corpus/$number"
    done
}

case $BOROUGH_PARSER in
    condition) lines 'turns >= 23 and (winner == second or not first.base == "stone")' 'changed(leader) || !(turn < 3)' 'abs(margin) * 2 > turns / -first.army.leaf' ;;
    formula) lines '=IF(mine>theirs, floor(mine / max(1, theirs)) * if(home, 2, 1), 0)' 'sqrt(abs(mine - theirs)) * bonus - not(away)#points + (held >= 3 and row <> 1)' ;;
    player) lines 'pattern:opening=1+3+1+2+3,base=sand,cycle=sand+mist' 'expert:assume=classic' 'exec:"a b" c\ d' 'mcts:iterations=3.0' ;;
    reply) lines '{"move": "place leaf", "scores": {"place sand": 0.5}, "note": "why"}' '{"move": "place leaf", "beliefs": {"turns": {"12": 1}, "second.base": "leaf"}, "subscribe": ["end"]}' '{"op": "step", "state": 1, "move": "place leaf"}' ;;
    sheet) cp "$stored"/*.csv "$corpus" ;;
    rules) cp "$stored"/rules-*.toml "$corpus" ;;
    position) cp "$stored"/*.jsonl "$corpus" ;;
    replay) cp "$stored"/replay-*.json "$stored"/test-*.json "$corpus" ;;
    shard) cp "$stored"/shard-*.json "$corpus" ;;
    policy) cp "$stored"/*.policy "$corpus" ;;
    content) cp "$stored"/content-*.toml "$corpus" ;;
    *)
        echo "there is no parser '$BOROUGH_PARSER'" >&2
        exit 2
        ;;
esac
"$build/tests/fuzzer" -timeout=60 -print_funcs=0 -rss_limit_mb=2048 "-artifact_prefix=$build/" "$@" "$corpus"
