#!/usr/bin/env bash
# Each header compiles alone, with no exceptions or RTTI. The argument, 0 or 1, picks half of them.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

count=0
while read -r header; do
    ((count++ % 2 == $1)) || continue
    echo "#include <$header>" | "$COMPILE" -fno-exceptions -fno-rtti -fsyntax-only -x c++ - || fail "$header"
done < <(cd "$ROOT/include" && find cheryl -name '*.hpp' | sort)
((count > 0)) || fail "found no headers"
