#!/usr/bin/env bash
# The marker accepts our solution to a lesson, and rejects each wrong one with its advice.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
course=$ROOT/docs/course
export CXX=$COMPILE LEARN_DIR=$scratch LEARN_SEED=1

if [[ $1 == facts ]]; then exec "$course/mark" "$course/facts.cpp" /dev/null; fi

"$course/learn" ours "$1" >ours.hpp
"$course/mark" "$course/$1/check.cpp" ours.hpp || fail "our solution does not pass"

edits=("$course/$1"/wrong/*.sed)
((${#edits[@]} >= 2)) || fail "a lesson needs two wrong answers"
for edit in "${edits[@]}"; do
    sed -f "$edit" ours.hpp >wrong.hpp
    CXXFLAGS=-w must_fail output "$course/mark" "$course/$1/check.cpp" wrong.hpp
    says output "$(sed -n 's/^# says: //p' "$edit")"
done
(($(grep -c '^<details>' "$course/$1/README.md") == 3)) || fail "a lesson needs three hints"
