#!/usr/bin/env bash
# Each layer includes only those below it, and is a namespace. Front ends use public headers alone.
# A kind of step is told by a switch, in which the compiler misses no kind, and never by `==`.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

# Takes a tree and a folder of it, then what that folder may include.
only() {
    ! grep -rnE --include='*.[ch]pp' '^#include <(cheryl|boost)/' "$1/$2" | grep -vE "#include <($3)"
}

layers_hold() {
    local values='cheryl/(text|date|dates|format)\.hpp' layer
    local syntax='cheryl/english/(syntax|message|split|spelling|read_line)\.hpp'
    only "$1" include/cheryl/support 'cheryl/support/|cheryl/text' &&
        only "$1" include/cheryl/birthday "cheryl/support/|$values|boost/" &&
        only "$1" include/cheryl/script 'cheryl/(support|script)/' &&
        only "$1" include/cheryl/table "cheryl/(support|table)/|$values" &&
        only "$1" include/cheryl/logic 'cheryl/(support|script|table|logic)/' &&
        only "$1" include/cheryl/dialogue "cheryl/(support|script|table|dialogue)/|$values|boost/" &&
        only "$1" include/cheryl/english \
            "cheryl/(support|english)/|cheryl/script/kinds|cheryl/recipe/(operations|limits|calendar)|$values" &&
        only "$1" include/cheryl/meaning "cheryl/(support|script|recipe|meaning)/|$values|$syntax" &&
        only "$1" include/cheryl/recipe "cheryl/(support|script|table|recipe)/|$values" &&
        only "$1" include/cheryl/argument 'cheryl/(support|argument)/|cheryl/logic/record' &&
        only "$1" include/cheryl/render \
            "cheryl/(support|script|argument|render)/|cheryl/logic/record|$values" &&
        only "$1" include/cheryl/review 'cheryl/(meaning|review)/|cheryl/load' &&
        only "$1" include/cheryl/teach \
            'cheryl/(support|english|meaning|render|teach)/|cheryl/(load|remark)' &&
        only "$1" include/cheryl/proof 'cheryl/(support|logic|proof)/|cheryl/load' &&
        only "$1" include/cheryl/generate 'cheryl/generate/|cheryl/meaning/rewrite|cheryl/load' &&
        only "$1" src 'cheryl/[a-z_]+\.hpp' &&
        ! grep -rnE 'detail::|inside\(' --include='*.[ch]pp' "$1/src" &&
        ! grep -rnE '\b(Trace|Column|Program|trace)\b' "$1/include/cheryl/render" &&
        ! grep -rnE '[=!]= (\w+::)*StepKind::|is\((\w+::)*StepKind::' "$1/include" &&
        ! grep -rnE '\bString\b' "$1/include/cheryl/argument" &&
        ! grep -rnE '\b(Token|Cursor|Lexer|Phrase)\b|word::' "$1/include/cheryl/meaning" &&
        ! grep -rnE --exclude-dir=words '\b(Phrase|Sign) \w+ *[={]|Phrase\{"[^"]' "$1/include/cheryl/english" |
        grep -v 'struct' || return
    for layer in support script table logic argument dialogue recipe english meaning render review teach proof generate; do
        ! grep -rlF '{' "$1/include/cheryl/$layer" |
            xargs grep -LE "^namespace (cheryl::)?detail::(inline )?$layer\b" | grep . || return
    done
}

layers_hold "$ROOT" || fail "the lines above cross a layer"

# The check can fail.
while IFS=: read -r place line; do
    rm -rf copy && mkdir copy && tar -C "$ROOT" --exclude node_modules -c include src | tar -C copy -x
    echo "$line" >>"copy/$place"
    if layers_hold copy >/dev/null; then fail "it missed '$line' in $place"; fi
done <<'END'
src/cli/solve.cpp:#include <cheryl/logic/passes.hpp>
include/cheryl/render/diagnose.hpp:#include <cheryl/logic/passes.hpp>
include/cheryl/render/writer.hpp:inline auto peek(const Record& record) { return record.trace(); }
include/cheryl/argument/story.hpp:#include <cheryl/render/page.hpp>
include/cheryl/logic/route.hpp:constexpr bool is_it(StepKind kind) { return kind == StepKind::says; }
include/cheryl/recipe/rows.hpp:#include <cheryl/english/syntax.hpp>
include/cheryl/english/cursor.hpp:#include <cheryl/meaning/context.hpp>
include/cheryl/english/cursor.hpp:inline constexpr Phrase extra = "perhaps";
include/cheryl/meaning/context.hpp:#include <cheryl/english/lexer.hpp>
include/cheryl/meaning/context.hpp:constexpr bool is_idle(english::Token);
END
