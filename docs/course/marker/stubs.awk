# Prints the stubs for some `names`, which spaces part, or all but those if `wanted` is 0.
# A stub runs from its `// TODO(name)` to the next, or to the end of the namespace.
/^\/\/ TODO\(|^}  \/\/ namespace/ {
    split($0, parts, /[()]/)
    is_named = parts[2] != "" && index(" " names " ", " " parts[2] " ") > 0
}
is_named + 0 == wanted
