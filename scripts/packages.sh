#!/bin/sh
# Usage: packages.sh build|lint|test|bench|fuzz|bundle
# Makes sure of what one step needs. On Debian 12 it installs what is missing; elsewhere it names it and fails.
set -eu

has() { command -v "$1"; }

# need PACKAGE PROBE...: the Debian package is missing if the probe fails.
need() {
  package=$1
  shift
  "$@" >/dev/null 2>&1 || missing="$missing $package"
}

has_llvm_headers() { test -f "$(llvm-config-22 --includedir)/llvm-c/Core.h"; }
has_fuzzer() { ls "$(clang-22 -print-resource-dir)"/lib/*/libclang_rt.fuzzer*; }
has_library() { /sbin/ldconfig -p | grep -F "$1 "; }
has_schema_checker() { /usr/bin/python3 -c 'import jsonschema'; }

find_missing() {
  missing=
  case $1 in
  build)
    need gcc has cc
    need g++ has c++ # For the plugin's entry point, and the C++ library's headers, which CUDA sources include.
    need cmake has cmake
    need ninja-build has ninja
    need pkg-config has pkg-config
    need libglib2.0-dev pkg-config --atleast-version=2.74 glib-2.0
    need libjansson-dev pkg-config --atleast-version=2.13 jansson
    need libyaml-dev pkg-config --exists yaml-0.1
    need libarchive-dev pkg-config --exists libarchive
    need libseccomp-dev pkg-config --exists libseccomp
    need libvulkan-dev test -f /usr/include/vulkan/vulkan_core.h
    need glslang-tools has glslangValidator
    need npm has npm # Fetches tree-sitter, which is too old in Debian, and for the tests the SARIF schema.
    need clang-22 has clang-22
    need llvm-22-dev has_llvm_headers
    need llvm-22 has opt-22
    need python3 has python3
    ;;
  lint)
    need clang-format-22 has clang-format-22
    need clang-tidy-22 has clang-tidy-22
    need flake8 flake8 --version
    need mypy mypy --version
    ;;
  test)
    need python3-jsonschema has_schema_checker
    need pre-commit has pre-commit
    need parallel parallel --version # GNU's: that of moreutils has no such option.
    need chromium has chromium
    need mesa-vulkan-drivers ls /usr/share/vulkan/icd.d/lvp_icd*.json
    need vulkan-validationlayers test -f /usr/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json
    ;;
  bench)
    need libgraphblas-dev test -f /usr/include/GraphBLAS.h
    ;;
  fuzz)
    need libclang-rt-22-dev has_fuzzer
    ;;
  bundle)
    need libvulkan1 has_library libvulkan.so.1
    need libegl1 has_library libEGL.so.1
    need libxext6 has_library libXext.so.6
    ;;
  deb)
    need dpkg-dev has dpkg-shlibdeps
    need file has file
    ;;
  *)
    echo "usage: $0 build|lint|test|bench|fuzz|bundle" >&2
    exit 2
    ;;
  esac
}

is_debian_12() { [ -r /etc/os-release ] && (. /etc/os-release && [ "${ID:-} ${VERSION_ID:-}" = "debian 12" ]); }

give_up() {
  echo "seep needs these packages, by their Debian names:$missing" >&2
  echo "$1" >&2
  exit 1
}

find_missing "${1:-}"
[ -n "$missing" ] || exit 0
is_debian_12 || give_up "Install them with your system's package manager, then run make again."
sudo=
if [ "$(id -u)" -ne 0 ]; then
  has sudo >/dev/null || give_up "There is no sudo here. As root, run: apt-get install$missing"
  sudo=sudo
fi
echo "Installing with ${sudo:+sudo }apt-get:$missing"
# One unreachable source need not stop the installation.
$sudo apt-get update -qq || echo "apt-get update failed; trying with the package lists at hand." >&2
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing ||
  give_up "apt-get could not install them. The LLVM 22 packages are in the bookworm-security suite."
find_missing "$1"
[ -z "$missing" ] || give_up "They are installed but do not work; check PATH and PKG_CONFIG_PATH."
