#!/usr/bin/env bash
# What compiles, but may not be what was meant, draws a warning. It must come through even where the
# library is a system header, as an installed one is.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

# Takes some code, and flags.
compile() {
    printf '#include "refusals/common.hpp"\n#include <string>\n%s\n' "$1" >unit.cpp
    "$COMPILE" -fsyntax-only -I"$ROOT/tests" -isystem "$ROOT/include" "${@:2}" unit.cpp
}

proof='constexpr auto p = cheryl::puzzle(rolls, cheryl::STEP(!ann.knows() || high));
static_assert(cheryl::prove_checks<p>);'
compile "$proof" -DSTEP=check
must_fail output compile "$proof" -DSTEP=announce
says output 'this puzzle has no check'
compile "$proof" -DSTEP=announce -Wno-error 2>/dev/null
compile "$proof" -DSTEP=announce -DCHERYL_ALLOW_NO_CHECKS

compile 'auto named(const std::string& name) { return cheryl::agent(name, cheryl::label(name, &Roll::red)); }'
must_fail output compile 'auto named(int i) { return cheryl::agent(std::to_string(i), &Roll::red); }
auto said(int i) { return cheryl::label(std::to_string(i), high); }'
says output 'agent does not copy its name'
says output 'label does not copy its words'
