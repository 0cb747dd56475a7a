// Any knowledge puzzle, written as the dialogue that it is and solved by the compiler.
#pragma once

#include <cheryl/support/refuse.hpp>  // first, to keep "included from" lines out of errors

#include <cheryl/dialogue/puzzle.hpp>      // puzzle
#include <cheryl/dialogue/queries.hpp>     // answer, proven, counts, survivors
#include <cheryl/dialogue/vocabulary.hpp>  // agent, fact, announce, together, ...
#include <cheryl/dialogue/worlds.hpp>      // worlds
