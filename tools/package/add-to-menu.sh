#!/usr/bin/env bash
# Puts Borough Sandbox in this user's menu of applications. Run it again after moving the folder.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
menu=$HOME/.local/share/applications
[[ ${XDG_DATA_HOME:-} != /* ]] || menu=$XDG_DATA_HOME/applications
# An entry's command has two layers of escapes.
program=$(printf '%s' "$here/bin/borough" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
mkdir -p "$menu"
{
    grep -v '^Exec=\|^Icon=' "$here/share/applications/borough-sandbox.desktop"
    printf 'Exec="%s" --keep-open %%f\n' "$program"
    printf 'Icon=%s\n' "$here/share/icons/hicolor/scalable/apps/borough-sandbox.svg"
} >"$menu/borough-sandbox.desktop"
echo "Wrote $menu/borough-sandbox.desktop"
