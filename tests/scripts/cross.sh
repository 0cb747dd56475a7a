#!/usr/bin/env bash
# On a Cortex-M0, a program that uses a proven file's answer is one that uses a literal.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
command -v arm-none-eabi-g++ >/dev/null || exit 77

env -u CXX -u CXXFLAGS cmake -S "$ROOT/tests/cross" -B built -DCHERYL_FOLDER="$ROOT" \
    --toolchain "$ROOT/tests/cross/cortex-m0.cmake" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
cmake --build built
if grep -E '(-I|-isystem )/usr/include[ "]' built/compile_commands.json; then
    fail "the host's headers are on the path"
fi
size_of() { arm-none-eabi-size "built/$1" | awk 'NR == 2 { print $4 }'; }
[[ $(size_of proven) == "$(size_of literal)" ]] ||
    fail "it takes $(size_of proven) bytes, and the literal $(size_of literal)"
