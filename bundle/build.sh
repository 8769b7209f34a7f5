#!/bin/sh
# Usage: build.sh BUILD_FOLDER JOBS
# Makes BUILD_FOLDER/gpu-bundle from the checks in bundle/checks, and the programs and files that their headers name.
set -eu
build=$1 jobs=$2
out=$build/gpu-bundle
most_megabytes=40
most_seconds=570 # Ten minutes, less the time to start.

fail() {
  echo "gpu-bundle: $1" >&2
  exit 1
}
header() { sed -n "s/^# $1: //p" bundle/checks/* | tr ' ' '\n'; }
library() { /sbin/ldconfig -p | awk -v name="$1" '$1 == name && /x86-64/ && !found++ { print $NF }' | grep . || fail "$1 is missing"; }

seconds=$(($(header seconds | paste -sd+)))
[ "$seconds" -le $most_seconds ] || fail "the checks ask for $seconds seconds, and may have $most_seconds"
programs=$(header programs | sort -u)
cmake --build "$build" --parallel "$jobs" --target $(basename -a $programs)

rm -rf "$out"
mkdir -p "$out/bin" "$out/share" "$out/lib" "$out/glibc"
cp -R bundle/run bundle/checks bundle/nvidia.json "$out"
for program in $programs; do strip -o "$out/bin/$(basename "$program")" "$build/$program"; done
for file in $(header files | sort -u); do cp -R --parents "$file" "$out/share"; done
{ git describe --always --dirty 2>/dev/null || echo unknown; } >"$out/revision"
getconf GNU_LIBC_VERSION >"$out/glibc-version"

# Beside what the programs link: the Vulkan loader, and what NVIDIA's driver loads but a bare container lacks.
loaded=
for name in libvulkan.so.1 libEGL.so.1 libXext.so.6 libpthread.so.0 libdl.so.2 librt.so.1 libm.so.6; do
  loaded="$loaded $(library $name)"
done
for path in $loaded $(ldd "$out"/bin/* $loaded | awk '/^\t/ { print ($2 == "=>" ? $3 : $1) }' | grep '^/' | sort -u); do
  case $(basename "$path") in
  ld-linux* | libc.so* | libm.so* | libpthread.so* | libdl.so* | librt.so*) cp -L "$path" "$out/glibc" ;;
  *) cp -L "$path" "$out/lib" ;;
  esac
done
tar -C "$out" --remove-files -czf "$out/libraries.tar.gz" lib glibc

megabytes=$(du -sm "$out" | cut -f1)
[ "$megabytes" -lt $most_megabytes ] || fail "$out takes $megabytes MB, and must stay under $most_megabytes"
echo "$out: $megabytes MB, at most $seconds seconds. Copy it to a machine with a GPU, and start ./run there."
