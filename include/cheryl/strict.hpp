// A proof that insists on a file with one reading. It is a header of its own, because the compiler
// must read much more to word a warning. docs/readings.md lists the warnings.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/parse.hpp>

#include <cheryl/meaning/warnings.hpp>

namespace cheryl {

namespace detail {

/// The file's first warning, as an error. A file that is refused has no warnings.
template <const auto& P>
inline constexpr Complaint about_reading = [] {
    if constexpr (stands_in<P> || !on_set_up<P>.ok()) {
        return Complaint{};
    } else {
        const std::string_view written = P.recipe.words(P.recipe.source);
        const List<meaning::Warning> all =
            warnings(meaning::read(written), P.recipe, trace_of<P>.program.checks);
        if (all.empty()) return Complaint{};
        Complaint found =
            render::complaint_at(Fault::bad_file, written, P.file, all[0].source.begin);
        found.sentence << all[0].message.view();
        return found;
    }
}();

template <const auto& P>
constexpr bool prove_if_clear() {
    if constexpr (about_reading<P>.fault == Fault::none) {
        return prove<P>;
    } else {
        return true;  // so that no second error follows the first
    }
}

}  // namespace detail

/// As `prove`, for a puzzle file; but its first warning is an error, as a mistake is.
template <const auto& Puzzle, const auto& P = detail::VettedFile<Puzzle>::puzzle>
inline constexpr bool prove_strictly =
    detail::unless(detail::refuse<detail::about_reading<P>>, detail::prove_if_clear<P>());

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
