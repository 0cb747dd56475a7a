// Any knowledge puzzle, written as the dialogue that it is and solved by the compiler.
#pragma once

#include <cheryl/support/prologue.hpp>

// First, to keep "included from" lines out of errors.
#include <cheryl/dialogue/misuse.hpp>
#include <cheryl/support/refuse.hpp>

#include <cheryl/dialogue/puzzle.hpp>      // puzzle
#include <cheryl/dialogue/slips.hpp>       // the errors for their misuse
#include <cheryl/dialogue/vocabulary.hpp>  // agent, fact, announce, together, ...
#include <cheryl/dialogue/worlds.hpp>      // worlds
#include <cheryl/queries.hpp>              // prove, expect, answer, counts, ...

#include <cheryl/support/epilogue.hpp>
