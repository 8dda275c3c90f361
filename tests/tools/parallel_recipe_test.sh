#!/usr/bin/env bash
# The GNU Parallel recipe of docs/balancing.md, with one shard killed and resumed. Usage: SCRIPT BIN_FOLDER
set -euo pipefail
export PATH="$1:$PATH"
if ! parallel --version 2>/dev/null | grep -q GNU; then
    echo "this test needs GNU Parallel"
    [[ -n ${CI:-} ]] && exit 1
    exit 77
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export PARALLEL_HOME=$work

sweep="borough-cli sweep --seed 1 --games 400000 --player greedy --vary handicap=-2..2 --json"
# While the file "kill-N" exists, shard N is killed as it runs.
cat >shard <<'EOS'
if [ -e "kill-$1" ]; then (sleep 0.05; kill -9 $$) & fi
shift
exec "$@"
EOS
recipe() {
    parallel --will-cite --joblog jobs.log --resume-failed \
        "sh shard {} $sweep --threads 1 --shard {}/4 --out shard-{}.json" ::: 1 2 3 4
}

touch kill-3
recipe && { echo "no shard was killed"; exit 1; }
[[ ! -e shard-3.json ]]
borough-cli merge shard-*.json 2>message && { echo "merge took an incomplete set"; exit 1; }
grep -q 'missing: 3' message
rm kill-3
recipe
[[ $(wc -l <jobs.log) == 6 ]] # the heading, four shards and one repeat
cmp <(borough-cli merge shard-*.json --json) <($sweep)
echo "the merged shards are identical to one process"
