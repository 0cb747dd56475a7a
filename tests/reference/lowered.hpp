// A random puzzle, lowered at run time with as many rounds as its loops take.
#pragma once

#include <cheryl/logic/settle.hpp>

#include <optional>

#include "comparison.hpp"

namespace reference {

inline Program lowered(const RandomPuzzle& puzzle) {
    return settle(puzzle.script(),
                  [&](const Program& /*program*/) { return std::optional{puzzle.source()}; })
        .program;
}

}  // namespace reference
