#!/usr/bin/env bash
# Each layer includes only those below it, and is a namespace. Front ends use public headers alone.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

# Takes a tree and a folder of it, then what that folder may include.
only() {
    ! grep -rnE --include='*.[ch]pp' '^#include <(cheryl|boost)/' "$1/$2" | grep -vE "#include <($3)"
}

layers_hold() {
    local values='cheryl/(text|date|dates|format)\.hpp' layer
    only "$1" include/cheryl/support 'cheryl/support/|cheryl/text' &&
        only "$1" include/cheryl/script 'cheryl/(support|script)/' &&
        only "$1" include/cheryl/table "cheryl/(support|table)/|$values|boost/hana/unpack" &&
        only "$1" include/cheryl/logic 'cheryl/(support|script|table|logic)/' &&
        only "$1" include/cheryl/dialogue "cheryl/(support|script|table|dialogue)/|$values|boost/" &&
        only "$1" include/cheryl/file "cheryl/(support|script|table|recipe|file)/|$values" &&
        only "$1" include/cheryl/recipe "cheryl/(support|script|table|recipe)/|$values" &&
        only "$1" include/cheryl/render \
            "cheryl/(support|script|render)/|cheryl/logic/(findings|reason)|$values" &&
        only "$1" src 'cheryl/[a-z_]+\.hpp' &&
        ! grep -rnE 'detail::|inside\(' --include='*.[ch]pp' "$1/src" &&
        ! grep -rnE '\b(Trace|Column|Program)\b' "$1/include/cheryl/render" || return
    for layer in support script table logic dialogue recipe file render; do
        ! grep -rLE "^namespace (cheryl::)?detail::(inline )?$layer\b" "$1/include/cheryl/$layer" |
            grep . || return
    done
}

layers_hold "$ROOT" || fail "the lines above cross a layer"

# The check can fail.
for place in include/cheryl/recipe/rows.hpp include/cheryl/render/diagnose.hpp src/cli/solve.cpp; do
    rm -rf copy && mkdir copy && tar -C "$ROOT" --exclude node_modules -c include src | tar -C copy -x
    echo '#include <cheryl/logic/passes.hpp>' >>"copy/$place"
    if layers_hold copy >/dev/null; then fail "it missed a wrong include in $place"; fi
done
