// The forms in which an explanation can be written.
#pragma once

namespace cheryl {

enum class Format { text, markdown, svg, dot };

}  // namespace cheryl
