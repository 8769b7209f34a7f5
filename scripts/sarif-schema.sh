#!/bin/sh
# Usage: sarif-schema.sh FILE
# Puts the JSON schema of SARIF 2.1.0 in FILE, from a package of Microsoft's SARIF tools. Nothing in the package is run.
set -eu
target=$1
package=@microsoft/jest-sarif@1.0.0-beta.0
member=package/lib/schemas/sarif-2.1.0-rtm.5.json
digest=2d99159ae54a3eea97f81781cff48780548657c35949f4b7f25e99a2ba4de4f8

[ ! -f "$target" ] || exit 0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
echo "Fetching the SARIF schema with npm: $package"
if ! (cd "$scratch" && npm pack --silent --ignore-scripts --fetch-retries=0 "$package" >/dev/null); then
  echo "warning: the SARIF schema could not be fetched, so the test that needs it will be skipped." >&2
  exit 0
fi
tar -xzf "$scratch"/*.tgz -C "$scratch" "$member"
echo "$digest  $scratch/$member" | sha256sum --check --quiet
mv "$scratch/$member" "$target"
