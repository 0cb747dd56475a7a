// How the library reads and shows letters, for front ends that must treat text as it does.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/support/case_folding.hpp>
#include <cheryl/support/suggest.hpp>

#include <string>
#include <string_view>

namespace cheryl::spelling {

using detail::decode;  // the letter at an offset: its `code`, its `bytes`, and if it is `valid()`
using detail::is_letter;  // of a code
using detail::width_of;   // of a text, in the columns of a terminal

/// Without letter case.
inline std::string folded(std::string_view text) {
    return std::string{detail::folded(text).view()};
}

/// Valid UTF-8 on one line, with nothing that a terminal would act on.
inline std::string printable(std::string_view text) {
    return std::string{detail::printable(text).view()};
}

/// In quotation marks, and cut short if it is long.
inline std::string quoted(std::string_view text) {
    return std::string{detail::quoted(text).view()};
}

/// "; did you mean 'August'?", or nothing if none of the words is near. Spaces part them.
inline std::string hint(std::string_view typed, std::string_view words) {
    return std::string{detail::Suggestion{typed}.offer_all(words).hint().view()};
}

}  // namespace cheryl::spelling

#include <cheryl/support/epilogue.hpp>
