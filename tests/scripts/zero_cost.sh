#!/usr/bin/env bash
# The answer leaves nothing of the library in an object file.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

# Takes a name, the text of a program, and flags.
object() {
    echo "$2" >unit.cpp
    "$COMPILE" "${@:3}" -c unit.cpp -o "$1.o"
}
contents() { nm "$1.o" && objdump -s "$1.o" | tail -n +3 && objdump -dr "$1.o" | tail -n +3; }

include='#include <cheryl/birthday.hpp>'
solved="$include
int day() { return cheryl::birthday::answer.day; }"
object solved "$solved" -O2
object literal 'int day() { return 16; }' -O2
diff <(contents solved) <(contents literal) || fail "the answer costs more than 'return 16'"

code() { objdump -d --no-show-raw-insn "$1.o" | tail -n +3 | sed 's/#.*//'; }
object file "$(cat "$ROOT/tests/api/constants.cpp")
const char* month() { return cheryl::word<gabe, \"month\">.data(); }" -O2
object literal 'long long day() { return 30; }
const char* month() { return "July"; }' -O2
diff <(code file) <(code literal) || fail "a file's answer costs more than literals"
(($(size file.o | awk 'NR == 2 { print $4 }') <= $(size literal.o | awk 'NR == 2 { print $4 }'))) ||
    fail "the object holds more of the file than its answer"

bytes() { size "$1.o" | awk 'NR == 2 { print $4 }'; }
for flags in -O0 '-O0 -g' '-O2 -g'; do
    read -ra flags <<<"$flags"
    object examples "$(cat "$ROOT/tests/api/examples.cpp")" "${flags[@]}"
    object empty "$(grep '^#include' "$ROOT/tests/api/examples.cpp")
int main() {}" "${flags[@]}"
    (($(bytes examples) <= $(bytes empty))) || fail "the manual's puzzles take room with ${flags[*]}"
done

object listed "$(cat "$ROOT/tests/api/examples.cpp")
int last() { return pairs[pairs.size() - 1].y; }" -O0
(($(bytes listed) < 25000)) || fail "a table of 2,352 worlds takes more room than they do"

bare=(-ffreestanding -fno-exceptions -fno-rtti -fno-stack-protector)
for level in -O0 -O2; do
    object bare "$solved
bool one(const cheryl::Dates& d) { return cheryl::know(cheryl::birthday::solve(d)); }" "$level" "${bare[@]}"
    if nm -u bare.o | grep -vE ' (mem(set|cpy|move)|_GLOBAL_OFFSET_TABLE_|.*glibcxx_assert_fail.*)$'; then
        fail "it needs a run-time library"
    fi
    if objdump -h bare.o | grep -E 'init_array|ctors'; then fail "it has a static initialiser"; fi
done

object first "$include
const cheryl::Date* first() { return &cheryl::birthday::answer; }"
object second "$include
const cheryl::Date* first();
int main() { return first() == &cheryl::birthday::answer ? 0 : 1; }"
"$COMPILE" first.o second.o -o both
./both || fail "two translation units have two answers"

object explained "$(cat "$ROOT/tests/released/programs/explain.cpp")" -O2
grep -q 'The answer is July 16' explained.o || fail "the explanation is not in the program"
if nm -C explained.o | grep -E ' [TtWw] ' | grep -v ' main$'; then fail "it holds code of ours"; fi
(($(size explained.o | awk 'NR == 2 { print $4 }') < 4000)) || fail "it holds more than the text"
