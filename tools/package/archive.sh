#!/usr/bin/env bash
# Packs a finished build, and prints the archive's path. Usage: archive.sh BUILD_FOLDER OUT_FOLDER
set -euo pipefail
build=$1
name="borough-sandbox-$("$build/bin/borough-cli" --version)-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
cmake --install "$build" --prefix "$stage/$name" --component programs --strip >/dev/null
cp "$(dirname "$0")/README.md" "$stage/$name/"
[[ ! -e $stage/$name/bin/borough ]] || cp "$(dirname "$0")/add-to-menu.sh" "$stage/$name/"
tar -C "$stage" --owner=0 --group=0 -czf "$stage/archive" "$name"
mv "$stage/archive" "$2/$name.tar.gz"
echo "$2/$name.tar.gz"
