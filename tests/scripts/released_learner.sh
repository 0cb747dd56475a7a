#!/usr/bin/env bash
# A solver that passed the released course still does, in the lessons that ask more now.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
export LEARN_DIR=$scratch CXX=$COMPILE CXXFLAGS=-w
solver=$ROOT/tests/released/1.1/course/solver.hpp
if is_clang_14; then exit 77; fi # it never compiled there

# That release kept a pass as a copy of the file, and had no record of the lesson that one was on.
mkdir solver
for lesson in 10-readable-errors 11-parsing 12-step-limit; do
    cp "$solver" solver/$lesson.hpp
    cp "$solver" solver/.$lesson.passed
done
must_fail output "$ROOT/docs/course/learn"
says output 'Marking lesson 11 again'
says output 'note: this lesson goes on to unlike'
says output 'Progress: 3 of 14 solved'
says output 'Lesson 13.'
cmp "$solver" solver/12-step-limit.hpp
