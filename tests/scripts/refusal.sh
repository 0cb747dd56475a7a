#!/usr/bin/env bash
# A refusal must fail to compile, with one short error and the text that it names.
#
#   NAME.cpp    is compiled as it is. refusals.sh compiles its control, with -DCONTROL
#   NAME.edit   is a sed script for a copy of birthday.hpp, and the control is the unedited copy
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
file=$1

if [[ $file == *.edit ]]; then
    cp "$ROOT/include/cheryl/birthday.hpp" copy.hpp
    echo '#include "copy.hpp"' >use.cpp
    "$COMPILE" -fsyntax-only use.cpp || fail "the control does not compile"
    sed -i -f "$file" copy.hpp
    must_fail output "$COMPILE" -fsyntax-only use.cpp
else
    must_fail output "$COMPILE" -fsyntax-only "$file"
fi
says_expected output "$file"

# The README quotes one of these errors, in two lines.
if is_gcc_12; then
    while read -r line; do says messages "$line"; done < <(
        grep -A3 "^<!-- error of: ${file#"$ROOT"/} " "$ROOT/README.md" | tail -n 2)
fi

# A broken header fails each of its own assertions too, so only users' errors have a limit.
errors=$(grep -c ' error: ' output)
allowed=$(sed -n 's,^// errors: ,,p' "$file")
if [[ $file == *.cpp ]] &&
    ((errors > ${allowed:-1} || $(wc -l <output) > 25 * ${allowed:-1} || $(wc -c <output) > 6000)); then
    cat output
    fail "there are $errors errors, in $(wc -l <output) lines and $(wc -c <output) bytes"
fi
