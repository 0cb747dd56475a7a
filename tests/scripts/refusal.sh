#!/usr/bin/env bash
# A refusal must fail to compile, briefly, with the text that it names. Its control must compile.
#
#   NAME.cpp    is compiled as it is, and with -DCONTROL
#   NAME.edit   is a sed script for a copy of birthday.hpp, and the control is the unedited copy
#
# Each `expect:` comment names some text. `expect on Clang 14:` replaces them there.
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
    "$COMPILE" -fsyntax-only -DCONTROL "$file" || fail "the control does not compile"
    must_fail output "$COMPILE" -fsyntax-only "$file"
fi

key=expect
if is_clang_14 && grep -q 'expect on Clang 14: ' "$file"; then key='expect on Clang 14'; fi
mapfile -t expected < <(sed -nE "s,^(//|#) $key: ,,p" "$file")
((${#expected[@]})) || fail "$file expects nothing"
messages_in output >messages
for text in "${expected[@]}"; do says messages "$text"; done

# The README quotes one of these errors, in two lines.
if is_gcc_12; then
    while read -r line; do says messages "$line"; done < <(
        grep -A3 "^<!-- error of: ${file#"$ROOT"/} " "$ROOT/README.md" | tail -n 2)
fi

# A broken header fails each of its own assertions too, so only users' errors have a limit.
if [[ $file == *.cpp ]] && (($(wc -l <output) > 25 || $(wc -c <output) > 5000)); then
    cat output
    fail "the error has $(wc -l <output) lines and $(wc -c <output) bytes"
fi
