# shellcheck shell=bash
# What every test script starts with. CMake sets COMPILE, ROOT, CXX and BOOST.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Takes a file and a piece of text. GCC 12 prints a quote as \'.
says() {
    grep -qF -- "$2" <(sed "s/\\\\'/'/g" "$1") || {
        cat "$1"
        fail "the output does not say: $2"
    }
}

# Takes a file and a command, which must fail. The file gets its output.
must_fail() {
    if "${@:2}" >"$1" 2>&1; then fail "this should have failed: ${*:2}"; fi
}

defines() { grep -qx "#define $1" <("$COMPILE" -dM -E -x c++ /dev/null); }
is_clang_14() { defines '__clang_major__ 14'; }
is_gcc_12() { defines '__GNUC__ 12' && defines '__cplusplus 202002L'; }

# Drops the source lines that a compiler quotes, so that a match is in a message.
messages_in() { grep -E 'error|note' "$1" | grep -vE '^ *[0-9]* \|' || true; }
