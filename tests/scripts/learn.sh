#!/usr/bin/env bash
# The course's runner, from a first look to the end.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
course=$ROOT/docs/course
learn() { LEARN_DIR=$scratch/work CXX=$COMPILE "$course/learn" "$@"; }

must_fail output learn
says output 'Progress: 0 of 12 solved'
says output 'Bernard knows the birthday at once'
says output 'count_day'
if grep -q Hint: output; then fail "it gave a hint unasked"; fi

echo '// mine' >>work/02-four-keywords.cpp
cp "$course/01-table/solution.cpp" work/01-table.cpp
must_fail output learn hint
says output 'Progress: 1 of 12 solved'
says output 'once each and in that order'
says work/02-four-keywords.cpp '// mine'

learn table >output
says output '01-table is solved'
echo >work/01-table.cpp
must_fail output learn 1
says output 'the checks have changed'
must_fail output learn 99
says output "no lesson '99'"

for folder in "$course"/[0-9]*/; do cp "$folder/solution.cpp" "work/$(basename "$folder").cpp"; done
learn >output
says output '12 of 12 solved'
