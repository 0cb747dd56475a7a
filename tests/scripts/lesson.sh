#!/usr/bin/env bash
# A lesson's exercise fails, briefly and for the reason that it gives. Its solution compiles.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
folder=$ROOT/docs/course/$1

"$COMPILE" -O2 -c "$folder/solution.cpp" -o solution.o || fail "the solution does not compile"

must_fail output "$COMPILE" -w -fsyntax-only "$folder/exercise.cpp"
messages_in output >messages
reason=$(sed -n 's/^<!-- fails with: \(.*\) -->$/\1/p' "$folder/README.md")
[[ -n $reason ]] || fail "the lesson gives no reason"
if ! grep -qE "$reason" messages || (($(wc -l <output) > 40)); then
    cat output
    fail "expected at most 40 lines, with: $reason"
fi
if is_gcc_12; then says messages "$(grep -A2 '^<!-- fails with' "$folder/README.md" | tail -n 1)"; fi

cheat=$ROOT/tests/course/$1.sed
if [[ -f $cheat ]]; then
    sed -f "$cheat" "$folder/solution.cpp" >cheat.cpp
    must_fail output "$COMPILE" -w -fsyntax-only cheat.cpp
    grep -qE 'error: static.assert(ion)? failed' output || fail "the checks did not catch a cheat"
fi

if [[ $1 == *zero-cost && $(nm -C solution.o | cut -c18-) != 'T party_day()' ]]; then
    fail "the solution's object file holds more than one function"
fi
