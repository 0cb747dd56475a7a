// Dates that may have a year, for front ends that must judge and write them as a puzzle file does.
// It is for this project's own, and may change at any time.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/recipe/calendar.hpp>

namespace cheryl::calendar {

using detail::recipe::no_year;
using detail::recipe::WrittenDate;

}  // namespace cheryl::calendar

#include <cheryl/support/epilogue.hpp>
