#!/usr/bin/env bash
# cheryl-puzzle as a process: colour, and a header that a C compiler accepts.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
program=$1
puzzle=$ROOT/docs/puzzles/cheryl.puzzle

has_colour() { grep -q $'\e\\[' <("$@"); }
on_terminal() { TERM=xterm script -qec "env $1 '$program' solve '$puzzle'" /dev/null </dev/null; }

if has_colour "$program" solve "$puzzle"; then fail "there is colour in a pipe"; fi
if command -v script >/dev/null; then
    has_colour on_terminal NO_COLOR= || fail "there is no colour on a terminal"
    if has_colour on_terminal NO_COLOR=1; then fail "there is colour under NO_COLOR"; fi
fi

"$program" header - <"$puzzle" >answer.h
echo 'char proof[CHERYL_DAY == 16 && sizeof CHERYL_MONTH == 5 ? 1 : -1];' >use.c
"$CXX" -x c -std=c89 -pedantic -Werror -include answer.h -fsyntax-only use.c
