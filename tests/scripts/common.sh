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

defines() {
    [[ -f $scratch/macros ]] || "$COMPILE" -dM -E -x c++ /dev/null >"$scratch/macros"
    grep -qx "#define $1" "$scratch/macros"
}
is_clang_14() { defines '__clang_major__ 14'; }
is_gcc_12() { defines '__GNUC__ 12' && defines '__cplusplus 202002L'; }

# Drops the source lines that a compiler quotes, so that a match is in a message.
messages_in() { grep -E 'error|note' "$1" | grep -vE '^ *[0-9]* \|' || true; }

# Takes a compiler's output and a source, in which each `expect:` comment names some of its text.
# `expect on Clang 14:` replaces them there. It leaves the messages in the file `messages`.
says_expected() {
    local key=expect expected text
    if grep -q 'expect on Clang 14: ' "$2" && is_clang_14; then key='expect on Clang 14'; fi
    mapfile -t expected < <(sed -nE "s,^(//|#) $key: ,,p" "$2")
    ((${#expected[@]})) || fail "$2 expects nothing"
    messages_in "$1" >messages
    for text in "${expected[@]}"; do says messages "$text"; done
}
