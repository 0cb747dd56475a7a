#!/usr/bin/env bash
# lesson.sh LESSON PART tests one part of a lesson of the course.
#
#   ours      the marker passes our solution, with no note
#   example   its example runs, and each mistake in it fails as the lesson says
#   marking   the marker refuses the stubs, and each edit of ours in wrong/ with the words that the
#             edit names. It passes each edit in right/
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
shopt -s nullglob
course=$ROOT/docs/course lesson=$ROOT/docs/course/$1
export CXX=$COMPILE LEARN_DIR=$scratch LEARN_SEED=${LEARN_SEED:-1}
mark() { "$course/mark" "$lesson/check.cpp" "$1"; }

# Takes a page, and the comment above one of its blocks. It prints the block.
quoted() { awk -v above="<!-- $2 -->" '$0 == above { on = 1; getline; next } /^```/ { on = 0 } on' "$1"; }

# Takes a source and the page that quotes it.
test_example() {
    local macro pattern line
    "$COMPILE" -std=c++20 "$1" -o example
    ./example || fail "$1 does not give what it says"
    while read -r _ macro _ pattern; do
        must_fail output "$COMPILE" -std=c++20 "-D$macro" -fsyntax-only "$1"
        messages_in output >messages
        sed 's/^[^ ]* //' messages | grep -E -- "$pattern" >/dev/null ||
            { cat output && fail "$macro does not say: $pattern"; }
        is_gcc_12 || continue
        while read -r line; do says messages "$line"; done < <(quoted "$2" "error of: $macro")
    done < <(grep '^#ifdef MISUSE' "$1")
    while read -r macro; do says "$1" "#ifdef $macro "; done < <(sed -nE 's/^<!-- error of: (\w+) -->/\1/p' "$2")
}

test_marking() {
    local edit words
    export CXXFLAGS=-w
    must_fail output "$course/learn" "$1"
    says output "solver/$1.hpp:"
    grep -qE '^  (to do|needed) ' output || { cat output && fail "the first marking does not say what to write"; }

    "$course/learn" ours "$1" >ours.hpp
    for edit in "$lesson"/{wrong,right}/*.sed; do
        sed -f "$edit" ours.hpp >"$1.hpp"
        ! cmp -s ours.hpp "$1.hpp" || fail "$edit changes nothing"
        if [[ $edit == */right/* ]]; then
            mark "$1.hpp" || fail "it refuses $edit"
            continue
        fi
        must_fail output mark "$1.hpp"
        grep -qE "^$1.hpp:([0-9]+:)* error: " <(head -n 1 output) || { cat output && fail "$edit: it begins elsewhere"; }
        while IFS= read -r words; do says output "$words"; done < <(
            sed -n 's/^# says: //p' "$edit"
            quoted "$course/README.md" "marked: ${edit#"$course"/}" | sed 's,^learn/solver/,,')
    done
    (($(find "$lesson/wrong" -name '*.sed' | wc -l) >= 2)) || fail "a lesson needs two wrong answers"
    (($(grep -c '^<details>' "$lesson/README.md") >= 3)) || fail "a lesson needs three hints"
}

case $1.$2 in
facts.example)
    test_example "$course/facts.cpp" "$course/README.md"
    [[ -f $course/$(sed -nE 's/^<!-- marked: (.*) -->/\1/p' "$course/README.md") ]] ||
        fail "the course's page shows the marking of an edit that is not there"
    ;;
*.example) test_example "$lesson/example.cpp" "$lesson/README.md" ;;
*.marking) test_marking "$1" ;;
*.ours)
    "$course/learn" ours "$1" >ours.hpp
    if ! mark ours.hpp >output || [[ -s output ]]; then cat output && fail "our solution does not pass"; fi
    ;;
esac
