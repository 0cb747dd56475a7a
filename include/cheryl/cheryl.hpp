// The whole library, but for the gallery, chrono.hpp, and what only a front end needs: teach.hpp,
// repair.hpp, proof.hpp and calendar.hpp. To include only the headers that you use compiles faster.
#pragma once

#include <cheryl/birthday.hpp>
#include <cheryl/crowd.hpp>
#include <cheryl/explain.hpp>
#include <cheryl/generate.hpp>
#include <cheryl/load.hpp>
#include <cheryl/parse.hpp>
#include <cheryl/puzzle.hpp>
#include <cheryl/review.hpp>
#include <cheryl/search.hpp>
#include <cheryl/solve.hpp>
#include <cheryl/spelling.hpp>
#include <cheryl/strict.hpp>
#include <cheryl/version.hpp>
