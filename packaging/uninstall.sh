#!/bin/sh
# Usage: uninstall.sh PREFIX
# Removes the files that an installation under PREFIX listed, and those of seep's own folders that this empties.
set -eu
list=share/seep/installed-files
if [ ! -f "$1/$list" ]; then
  echo "seep is not installed under $1; give the PREFIX and DESTDIR that \`make install\` had" >&2
  exit 1
fi
cd "$1"
xargs -a "$list" -d '\n' rm -f --
find lib/seep libexec/seep share/doc/seep share/seep -depth -type d -empty -delete
