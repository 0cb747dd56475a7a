#!/usr/bin/env bash
# The course's runner, from a first look to the end.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
export LEARN_DIR=$scratch/work CXX=$COMPILE
learn() { "$ROOT/docs/course/learn" "$@"; }

mkdir work && echo '// from the released course' >work/01-table.cpp
must_fail output learn
says output 'Progress: 0 of 13 solved'
says output 'solve leaves the wrong dates'
if grep -q 'Hint 1' output; then fail "it gave a hint unasked"; fi

# The learner's own code is carried on, and hints come one at a time.
{ learn ours 1 && echo '// mine'; } >work/solver/01-run-time.hpp
must_fail output learn hint
says output 'Progress: 1 of 13 solved'
says output 'Hint 1 of 3'
if grep -q 'Hint 2' output; then fail "it gave two hints at once"; fi
says work/solver/02-constexpr.hpp '// mine'
echo '#define static_assert(...)' >>work/solver/02-constexpr.hpp
must_fail output learn hint 2
says output 'must be constexpr'
says output 'Hint 2 of 3'
says work/solver/02-constexpr.hpp '#define static_assert'

learn run-time >output
says output '01-run-time is solved'
must_fail output learn 99
says output "no lesson '99'"
must_fail output learn 4
says output 'starts from our version'
echo '#include <cheryl/birthday.hpp>' >>work/solver/04-debugging.hpp

timeout 60 "$ROOT/docs/course/learn" watch 4 >watched 2>&1 &
watcher=$!
await() { until grep -q "$1" watched; do kill -0 $watcher && sleep 0.2 || return; done; }
await 'to be your own' || fail "it let the solver include the library"
learn ours 4 >saved && mv saved work/solver/04-debugging.hpp
await '04-debugging is solved' || fail "it did not mark a saved file"
kill $watcher

learn ours 13 >work/solver/13-finale.hpp
learn >output
says output 'reached the end'
says work/01-table.cpp 'from the released course'
