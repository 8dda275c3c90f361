#!/usr/bin/env bash
# Puts the sources of ImGui and utf8proc into a folder. Usage: sources.sh FOLDER
# Each comes from the folder that its variable names, or else from Debian unstable's source package.
set -euo pipefail
sources=$1
mkdir -p "$sources"

fail() {
    echo "tools/dev: $*" >&2
    exit 1
}

# Lists of its own leave the system's alone.
fetch() {
    local name=$1 variable=$2 mirror scratch
    command -v apt-get >/dev/null || fail "set $variable to a folder with the source of $name"
    # shellcheck disable=SC2016 # it is apt's own placeholder
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$') ||
        fail "this system has no Debian mirror, so set $variable to a folder with the source of $name"
    scratch=$(mktemp -d)
    mkdir "$scratch"/{lists,cache,unpacked}
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror unstable main" >"$scratch/list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$scratch/list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/cache" -o "APT::Sandbox::User=$(id -un)")
    echo "Fetching the source of $name from Debian ..." >&2
    (cd "$scratch" && "${apt[@]}" update && "${apt[@]}" source --download-only "$name") >&2 ||
        fail "Debian's source of $name could not be had, so set $variable to a folder with it"
    tar -xf "$scratch/$name"_*.orig.tar.*z -C "$scratch/unpacked" --strip-components=1
    mv "$scratch/unpacked" "$sources/$name"
    rm -rf "$scratch"
}

provide() {
    local name=$1 variable=$2 file=$3
    local named=${!variable:-}
    if [[ -n $named ]]; then
        [[ -f $named/$file ]] || fail "$variable names $named, which has no $file"
        rm -rf "${sources:?}/$name"
        ln -s "$(cd "$named" && pwd)" "$sources/$name"
    elif [[ ! -f $sources/$name/$file ]]; then
        rm -f "$sources/$name"
        fetch "$name" "$variable"
    fi
}

provide imgui BOROUGH_IMGUI_SOURCE imgui.cpp
provide utf8proc BOROUGH_UTF8PROC_SOURCE utf8proc.c
