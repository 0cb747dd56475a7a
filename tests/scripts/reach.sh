#!/usr/bin/env bash
# Files that take the compiler many slices: a search, and a table that release 1.0 could not list.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

case $1 in
search) cp "$ROOT/docs/puzzles/fifty-hat.puzzle" riddle.puzzle ;;
large) sed 's/100/420/' "$ROOT/docs/puzzles/sum-and-product.puzzle" >riddle.puzzle ;; # 43,472 worlds
esac
cmake -Dtarget=riddle -Dpath=riddle.puzzle -Dfolder=. -P "$ROOT/src/cmake/Embed.cmake"
"$COMPILE" -fsyntax-only riddle.cpp || fail "the file is not proven"
