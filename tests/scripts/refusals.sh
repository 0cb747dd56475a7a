#!/usr/bin/env bash
# All the refusals in one source: their controls compile, and without them each message appears.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

files=("$ROOT"/tests/refusals/*.cpp)
bash "$ROOT/tests/scripts/join_refusals.sh" >all.cpp
"$COMPILE" -fsyntax-only -Wno-shadow -DCONTROL all.cpp || fail "a control does not compile"

limit=-fmax-errors=0
if defines '__clang__ 1'; then limit=-ferror-limit=0; fi
must_fail output "$COMPILE" -fsyntax-only -w "$limit" all.cpp
for file in "${files[@]}"; do says_expected output "$file"; done
