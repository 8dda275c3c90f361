#!/usr/bin/env bash
# The sharding recipes of docs/sweeps.md, as written there but smaller. Usage: SCRIPT BIN_FOLDER
set -euo pipefail
if ! parallel --version 2>/dev/null | grep -q GNU || ! command -v rsync >/dev/null; then
    echo "this test needs GNU Parallel and rsync"
    [[ -n ${CI:-} ]] && exit 1
    exit 77
fi
manual=$(cd "$(dirname "$0")/../.." && pwd)/docs/sweeps.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export CLI=$1/borough-cli PARALLEL_HOME=$work PARALLEL=--will-cite LOG=$work/played
mkdir -p "$work/project/build/bin"
cd "$work/project"

fail() {
    echo "FAILED: $*"
    exit 1
}

# It logs each shard of four, and while the file "kill-N" exists, shard N is killed.
cat >build/bin/borough-cli <<'EOS'
#!/bin/bash
if [[ $* =~ --shard\ (.)/4 ]]; then
    echo "${BASH_REMATCH[1]}" >>"$LOG"
    [[ ! -e kill-${BASH_REMATCH[1]} ]] || kill -9 $$
fi
exec "$CLI" "$@"
EOS
chmod +x build/bin/borough-cli
played() { sort "$LOG" | tr -d '\n' && : >"$LOG"; }

# recipe N FLAGS: the Nth block of that section, with those flags added to the sweep.
recipe() {
    sed -n '/^## Past one machine/,$p' "$manual" |
        awk -v wanted="$1" '/^```/ { ++fence; next } fence == 2 * wanted - 1' |
        sed "s/--games 10000000/--games 2000 $2/; s/\b16\b/4/"
}
whole() { "$CLI" sweep --seed 1 --games 2000 --vary handicap=-5..5 --csv "$@"; }

touch kill-3
bash <(recipe 1 "") >merged && fail "no shard was killed"
[[ $(played) == 1234 && ! -s merged ]] || fail "an incomplete set was merged"
"$CLI" merge run-*.json 2>message && fail "merge took an incomplete set"
grep -q 'missing: 3' message
rm kill-3
cmp <(bash <(recipe 1 "")) <(whole)
[[ $(played) == 3 ]] || fail "resuming did not play just the killed shard"

cmp <(bash <(recipe 1 "--set points_cap=2")) <(whole --set points_cap=2)
[[ $(played) == 1234 ]] || fail "new flags did not start a new run"
for cap in 3 4; do
    echo "points_cap = $cap" >rules.toml
    cmp <(bash <(recipe 1 "--rules rules.toml")) <(whole --rules rules.toml)
done

# Another machine is a shell that starts in its home folder with SHELL set, as sshd's does.
cat >"$work/ssh" <<'EOS'
#!/bin/bash
while [[ $1 != elsewhere ]]; do shift; done
shift
[[ $1 != -- ]] || shift
cd && SHELL=/bin/bash exec bash -c "$*"
EOS
chmod +x "$work/ssh"
remote=$(grep -o -- '--workdir [^`]*json"' "$manual")
recipe 1 "--set points_cap=5" | sed "s|^parallel|& --sshlogin '2/$work/ssh elsewhere' $remote|" >remote.sh
cmp <(HOME=$work bash remote.sh) <(whole --set points_cap=5)

for cap in 6 7; do
    for task in 1 2 3 4; do
        run=$(SLURM_ARRAY_TASK_ID=$task SLURM_CPUS_PER_TASK=1 sh <(recipe 2 "--set points_cap=$cap"))
    done
    cmp <("$CLI" merge "$run"-*.json --csv) <(whole --set points_cap=$cap)
done
echo "the merged shards are identical to one process"
