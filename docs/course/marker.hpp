// What every lesson's check.cpp starts with: the learner's file, and the means to try it.
#pragma once

#include SOLVER

#undef static_assert
#undef constexpr

#include "marker/report.hpp"
#include "marker/steps.hpp"
#include "marker/tables.hpp"
