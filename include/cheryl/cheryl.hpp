// The usual headers: the solvers, explanations and puzzle files. Single headers compile faster.
#pragma once

#include <cheryl/birthday.hpp>
#include <cheryl/crowd.hpp>
#include <cheryl/explain.hpp>
#include <cheryl/load.hpp>
#include <cheryl/parse.hpp>
#include <cheryl/puzzle.hpp>
#include <cheryl/search.hpp>
#include <cheryl/solve.hpp>
#include <cheryl/strict.hpp>
#include <cheryl/version.hpp>
