# shellcheck shell=bash
# What `mark` and `learn` ask of the learner's compiler.

compiler() {
    # shellcheck disable=SC2086 # CXXFLAGS is a list of words
    LC_ALL=C timeout --foreground 120 "${CXX:-c++}" -std=c++20 ${CXXFLAGS:-} "$@"
}

# Takes a file and a name, and succeeds if the file has that name in namespace mine.
declares() {
    echo "namespace probe { using mine::$2; }" |
        compiler -w -fsyntax-only -include "$1" -x c++ - 2>/dev/null
}

# Takes a file and a name, and prints FILE:LINE of the name's declaration. To find it, this
# declares the name again, and reads where the compiler says that it was before.
place_of() {
    local place
    # The work of a trait is in its specialisation.
    place=$(grep -HnE "^[^/]*\b(struct|bool) $2 *<" "$1" | sed -nE '$s/(:[0-9]+):.*/\1/p') || true
    [[ -n $place ]] || place=$(echo "namespace mine { namespace $2 {} }" |
        { compiler -w -fsyntax-only -include "$1" -x c++ - 2>&1 || true; } |
        sed -nE 's/:[0-9]+: note: previous .*//p' | sed -n 1p)
    # Clang gives no place for a function that has an `auto` parameter.
    [[ -n $place ]] || place=$(grep -HnE "^[^/]*\b$2 *\(" "$1" | sed -nE '1s/(:[0-9]+):.*/\1/p')
    echo "$place"
}
