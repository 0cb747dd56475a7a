// The single header holds all of these headers, so to include one after it would define everything
// twice. Each public header reaches this before it defines anything.
#pragma once

#ifdef CHERYL_SINGLE_HEADER
// A file that is not found stops the compiler, which an #error does not.
#include "the single header cheryl.hpp is already included: leave it out, and use <cheryl/...> alone"
#endif

#define CHERYL_SEPARATE_HEADERS
