#!/bin/sh
# Usage: [DESTDIR=FOLDER] install.sh BUILD_FOLDER PREFIX
# Installs a finished build, and leaves with it the list by which uninstall.sh works from any checkout.
set -eu
umask 022
prefix=$(realpath -ms "$2")
root=${DESTDIR:-}$prefix list=share/seep/installed-files
cmake --install "$1" --prefix "$prefix" >/dev/null
mkdir -p "$root/share/seep"
{ xargs -a "$1/install_manifest.txt" -d '\n' realpath -ms --relative-to="$prefix" && echo $list; } >"$root/$list"
echo "Installed $root/bin/seep"
