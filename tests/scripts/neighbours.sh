#!/usr/bin/env bash
# The headers work beside other people's macros and functions, and without exceptions or builtins.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

# The user has a function for each name of ours, which would win any call that we left unqualified.
{
    echo 'namespace user {'
    grep -rhE '^(constexpr|inline|auto|Program)\b' "$ROOT/include/cheryl" | grep -oE '\b[a-z_]+\(' |
        tr -d '(' | sort -u | grep -vxE 'to_text|inside|operator|decltype|sizeof|requires|return|void|bool|if' |
        sed 's/.*/template <class... T> void &(T\&\&...) = delete;/'
    echo '}'
} >greedy.hpp
grep -q ' print(' greedy.hpp || fail "it found none of our names"

for fallbacks in -UCHERYL_NO_BUILTINS -DCHERYL_NO_BUILTINS; do
    "$COMPILE" -fno-exceptions -fno-rtti "$fallbacks" -include greedy.hpp \
        "$ROOT/tests/neighbours/user.cpp" -o user
    ./user || fail "it gave a wrong result with $fallbacks"
done
