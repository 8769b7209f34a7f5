#!/bin/sh
# Usage: parsers.sh FOLDER
# Fetches the sources of tree-sitter and its grammars into FOLDER/node_modules, unless they are there already.
# npm checks each against the digest in the lock file, and runs none of their scripts.
set -eu
pinned=$(cd "$(dirname "$0")/../cmake/parsers" && pwd)
mkdir -p "$1"
cd "$1"
! cmp -s "$pinned/package-lock.json" fetched.json || exit 0

echo "Fetching tree-sitter and its grammars with npm"
cp "$pinned/package.json" "$pinned/package-lock.json" "$pinned/.npmrc" .
npm ci --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
cp package-lock.json fetched.json
