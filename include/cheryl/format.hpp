// The forms in which an explanation can be written.
#pragma once

#include <cheryl/support/only_once.hpp>

namespace cheryl {

enum class Format { text, markdown, svg, dot };

}  // namespace cheryl
