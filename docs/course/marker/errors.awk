# Tells the first error in a compiler's output from the learner's side: the line of theirs that is
# nearest to the cause, the cause, and then the notes that add something.
#
# ENVIRON has `folder`, in which the learner's files are, and `fallback`, a FILE:LINE of theirs to
# show if the compiler names none.

BEGIN {
    folder = ENVIRON["folder"]
    longest = 400
}

# A message is FILE:LINE:COLUMN: TEXT. The source that a compiler quotes is drawn anew by `show`.
!ended && !/^( |In file included)/ && match($0, /:[0-9]+:([0-9]+:)? /) {
    words = substr($0, RSTART + RLENGTH)
    split(substr($0, RSTART + 1), numbers, ":")
    name = substr($0, 1, RSTART - 1)
    sub(/^ +/, "", words)
    sub(/^fatal error/, "error", words)
    if (words ~ /^warning: /) {
        ended = error > 0
        if (!ended) count = 0
        next
    }
    # GCC may give the reason for an error as another error.
    if (words ~ /^error: / && error && !wants_reason) {
        ended = 1
        next
    }
    if (words ~ /^note: / && !error) next
    if (length(words) > longest) # a type or a value that was spelled out
        words = substr(words, 1, longest / 2) " ... " substr(words, length(words) - longest / 2)
    file[++count] = name
    line[count] = numbers[1]
    column[count] = numbers[2] + 0
    text[count] = words
    if (words ~ /^error: /) {
        error = count
        wants_reason = 0
    }
    if (words ~ /because:$|non-constant condition/) wants_reason = 1
}

/undefined reference to|^Undefined symbols/ && !unlinked {
    unlinked = $0
    sub(/.*undefined reference to/, "there is no body for", unlinked)
}

{ last_line = $0 }

function is_theirs(i) {
    return index(file[i], folder) == 1 && !index(substr(file[i], length(folder) + 1), "/")
}

# Whether a message only says how the compiler came to be here.
function is_trail(i) {
    return text[i] !~ /^(error|note): / ||
        text[i] ~ /^note: (in call to|in instantiation of|while (substituting|checking)|\(skipping)/
}

# Whether a note is of no use without a line of the learner's beside it.
function is_noise(i) {
    return text[i] ~ / here$|^note: expanded from macro/ || (text[i] ~ /^note: candidate/ && !is_theirs(i))
}

function source_line(path, number,    found, i) {
    for (i = 1; i <= number && (getline found <path) > 0; i++) continue
    close(path)
    sub(/\r$/, "", found)
    return found
}

function show(path, number, at, words,    code, indent) {
    print path ":" number ":" (at ? at ":" : "") " " words
    code = source_line(path, number)
    printf "%5d | %s\n", number, code
    if (!at) return
    indent = substr(code, 1, at - 1)
    gsub(/[^\t]/, " ", indent)
    print "      | " indent "^"
}

# GCC lists the calls before its error, from the outermost in, and the templates from the innermost
# out. Clang lists both after its error, from the innermost out.
function nearest(    i) {
    if (is_theirs(error)) return error
    for (i = error - 1; i > 0; i--) if (is_theirs(i) && text[i] ~ /expansion of/) return i
    for (i = 1; i < error; i++) if (is_theirs(i) && text[i] ~ /^required/) return i
    for (i = error + 1; i <= count; i++) if (is_theirs(i)) return i
    return 0
}

# Clang's error says only that a constant of the marker's is not one. A note says why.
function cause(    i) {
    if (is_theirs(error) || text[error] !~ /constant expression/ || text[error] ~ /^error: '/)
        return error
    for (i = error + 1; i <= count; i++) if (!is_trail(i)) return i
    return error
}

function add_note(i) {
    if (notes == 4) return
    if (is_theirs(i) && !((file[i], line[i]) in shown)) {
        show(file[i], line[i], column[i], is_trail(i) ? "note: by way of this line" : text[i])
        shown[file[i], line[i]] = 1
        notes++
    } else if (!is_trail(i) && !is_noise(i)) {
        print "  " text[i]
        notes++
    }
}

END {
    first = error ? nearest() : 0
    reason = error ? cause() : 0
    words = error ? text[reason] : "error: " (unlinked ? unlinked : last_line)
    sub(/^note: /, "error: ", words)

    fallback = ENVIRON["fallback"]
    if (first)
        show(file[first], line[first], column[first], words)
    else if (match(fallback, /:[0-9]+$/))
        show(substr(fallback, 1, RSTART - 1), substr(fallback, RSTART + 1) + 0, 0, words)
    else
        print words
    if (!error) exit

    shown[file[first], line[first]] = 1
    for (i = error + 1; i <= count; i++) if (i != reason && !is_trail(i)) add_note(i)
    for (i = 1; i <= count; i++) if (is_trail(i)) add_note(i)
}
