# shellcheck shell=bash disable=SC2154
# How `mark` words what it finds. It reads that script's variables.

# Takes FILE:LINE, or nothing, and words. It prints those, and the line.
point_at() {
    [[ -n $1 ]] || { echo "$solver: error: $2" && return; }
    echo "$1: error: $2"
    printf '%5d | %s\n' "${1##*:}" "$(sed -n "${1##*:}{s/\r$//;p}" "${1%:*}")"
}

# Takes a name, and prints the lesson's stub for it.
stub_of() { awk -v names="$1" -v wanted=1 -f "$course/marker/stubs.awk" "$(dirname "$check")"/st*.hpp; }

# Takes a name. While the learner's file has the comment of its stub, that says what to write.
remind_of() {
    [[ -n $(stub_of "$1") ]] && grep -qF "TODO($1)" "$solver" || return 0
    stub_of "$1" | sed -nE '/^\/\//!q; s,^// TODO\(\w+\): ,  to do     ,p; s,^// ,            ,p'
}

say_step() { ((required == 1 && $1 == 1)) || echo "That is step $1 of ${#names[@]}."; }

# Takes the name to point at, if the compiler names no line of the learner's.
tell_error() {
    folder=${solver%/*}/ fallback=${1:+$(place_of "$solver" "$1")} \
        awk -f "$course/marker/errors.awk" "$scratch/log" | tee "$scratch/told"
    if grep -q 'stl_.*assignment to object outside its lifetime' "$scratch/log"; then
        echo "This may be no fault of yours. With libstdc++ 12, Clang cannot run vector<int>(size),"
        echo "resize(size) or a vector<bool>. Write vector<int>(size, 0) or resize(size, 0)."
    elif grep -q 'template argument is not a constant' "$scratch/log" &&
        grep -q 'was not deallocated' "$scratch/told"; then
        echo "Clang 14 never frees a vector that is made between < and >. Put the value in a"
        echo "constexpr variable first, and write that variable's name there."
    elif grep -q "()' is not a constant expression" "$scratch/told" &&
        grep -q 'incompletely initialized variable' "$scratch/log"; then
        echo "GCC 16 cannot copy a struct straight from a vector into a constant. Return it from a"
        echo "function or a lambda, and call that."
    elif grep -q 'note: .*__glibcxx_assert' "$scratch/log"; then
        echo "The standard library stopped there: an index is out of range, or a container is empty."
    elif grep -qE 'maximum step limit|count exceeds limit' "$scratch/told"; then
        echo "The compiler gave up: either a loop never ends, or it is too much work for one constant."
    fi
}

# The cause of the last build's failure in one line, and the letters that Clang printed as numbers.
first_error() {
    folder=/ awk -f "$course/marker/errors.awk" "$scratch/log" | sed -n 1p | awk '
        { print }
        match($0, /[{][{][-0-9, ]+/) {
            count = split(substr($0, RSTART + 2, RLENGTH - 2), codes, ", ")
            for (i = 1; i <= count; i++) if (codes[i] + 0 >= 32) letters = letters sprintf("%c", codes[i] + 0)
            print "            Those numbers are the letters \"" letters "\"."
        }'
}

# What the learner's code printed since the last form feed, and the library's words if it stopped it.
tell_printed() {
    awk '/\f/ { count = 0; next }
        sub(/^\/.*: Assertion/, "") { kept[++count] = "stopped   the standard library found this false:" $0; next }
        { kept[++count] = "printed   " $0 }
        END { for (i = 1; i <= count && i <= 10; i++) print "  " kept[i] }' "$scratch/printed" | sed 's/ failed\.$//'
}

# The compiler may have seen a crash coming.
tell_warning() {
    grep -F "${solver%/*}/" "$scratch/log" | sed -n '/: warning: /{p;q}' || true
}

tell_missing() {
    echo "$solver: error: there is no $1 in namespace mine"
    [[ -z $(stub_of "$1") ]] || printf 'Begin with this, inside that namespace:\n\n%s\n\n' "$(stub_of "$1")"
}
