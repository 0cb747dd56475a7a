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

# And a global for each name of a parameter or a variable, for GCC's -Wshadow to hold against them.
for name in add items size list world worlds clues name value source progress text w i op; do
    echo "extern int $name;"
done >globals.hpp
sed 's/^namespace user {/#include "globals.hpp"\n#pragma GCC diagnostic ignored "-Wshadow"\n&/' \
    "$ROOT/tests/neighbours/user.cpp" >among_globals.cpp
"$COMPILE" -fsyntax-only -Wsign-conversion among_globals.cpp

# With this sanitizer, GCC will not compare most addresses in a constant expression.
"$COMPILE" -fsyntax-only -fsanitize=undefined "$ROOT/tests/api/containers.cpp"

for fallbacks in -UCHERYL_NO_BUILTINS -DCHERYL_NO_BUILTINS; do
    "$COMPILE" -fno-exceptions -fno-rtti "$fallbacks" -include greedy.hpp \
        "$ROOT/tests/neighbours/user.cpp" -o user
    ./user || fail "it gave a wrong result with $fallbacks"
done
