#!/bin/sh
# Usage: lint.sh BUILD_FOLDER JOBS
# Checks the format and the lint rules of all our C, C++ and Python. Test inputs and CUDA declarations are not ours to style.
set -eu
build=$1 jobs=$2

ours() { find src include packaging plugin runtime examples tests bench scripts \( -path tests/fixtures -o -path tests/cases \) -prune -o -name "$1" -print0; }

echo "Linting: clang-format, flake8, mypy, clang-tidy"
ours '*.[ch]' | xargs -0 clang-format-22 --dry-run --Werror
clang-format-22 --dry-run --Werror plugin/*.cpp
ours '*.py' | xargs -0 flake8 --max-line-length 120
mypy --strict --no-error-summary --cache-dir "$build/mypy" bench/*.py packaging/*.py examples/*/*.py tests/run_cases.py tests/run_fixes.py \
  tests/fuzz/*.py
{ printf '%s\0' plugin/*.cpp && ours '*.c'; } | xargs -0 -n 1 -P "$jobs" clang-tidy-22 -p "$build" --quiet
