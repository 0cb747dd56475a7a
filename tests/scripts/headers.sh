#!/usr/bin/env bash
# Each public header compiles alone, with no exceptions or RTTI. With CHERYL_ALL_HEADERS set, so does
# each inner one, which takes minutes. The argument, 0 or 1, picks half of them.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

headers=("$ROOT"/include/cheryl/{,puzzles/}*.hpp)
[[ -z ${CHERYL_ALL_HEADERS:-} ]] || mapfile -t headers < <(find "$ROOT/include" -name '*.hpp' | sort)

count=0
for header in "${headers[@]#"$ROOT/include/"}"; do
    ((count++ % 2 == $1)) || continue
    echo "#include <$header>" | "$COMPILE" -fno-exceptions -fno-rtti -fsyntax-only -x c++ - || fail "$header"
done
((count > 0)) || fail "found no headers"
