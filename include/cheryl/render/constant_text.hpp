// The worked solution as one constant array.
//
// How many steps it takes to write depends on the user's worlds and words, and cannot be foretold.
// So each part is first tried as a template argument, where passing the compiler's limit is no
// error. Prose that passes it is cut short, and a picture gives way to a notice.
#pragma once

#include <cheryl/render/picture/notice.hpp>
#include <cheryl/render/worked_solution.hpp>

#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <utility>

namespace cheryl::detail::render {

/// The most worlds that the compiler draws on a map.
inline constexpr Index most_mapped_by_compiler = 2'500;

template <const Record& R, Format F>
concept CanLayOut = requires {
    typename std::integral_constant<Index, lay_out(R, F, most_mapped_by_compiler).sections()>;
};

template <const Record& R, Format F>
inline constexpr Layout layout_of{.format = F, .grid = {}, .outline = argument::Outline::barest(R)};

template <const Record& R, Format F>
    requires CanLayOut<R, F>
inline constexpr Layout layout_of<R, F> = lay_out(R, F, most_mapped_by_compiler);

/// Text with more room than it needs. Only the final text, cut to size, reaches the program.
template <Index Room>
struct Roomy {
    char bytes[Room]{};
    Index size = absent;  // unless it has been written

    constexpr Roomy() = default;

    /// What does not fit is lost, but costs as much to copy as if it did.
    constexpr explicit Roomy(const String& text) : size{text.size()} {
        const char* const written = text.view().data();
        for (Index i = 0; i < size; ++i) bytes[i % Room] = written[i];
    }
};

/// A draft is small enough for a template argument. Most sections fit, and so are written once.
inline constexpr Index room_in_draft = 1 << 10;
using Draft = Roomy<room_in_draft>;
using Section = Roomy<1 << 17>;

/// A function of its own, as Clang 14 cannot destroy a temporary in a template argument.
constexpr Draft write_draft(const Record& record, const Layout& layout, Index number) {
    return Draft{section(record, layout, number)};
}

/// This overload drops out if the compiler gives up on `D`. Otherwise the argument 0 picks it.
template <const Record& R, Format F, Index N, Draft D = write_draft(R, layout_of<R, F>, N)>
constexpr Draft try_draft(int /*preferred*/) {
    return D;
}

template <const Record& R, Format F, Index N>
constexpr Draft try_draft(long /*otherwise*/) {
    return {};
}

template <const Record& R, Format F, Index N>
inline constexpr Draft draft_of = try_draft<R, F, N>(0);

template <const Record& R, Format F, Index N>
concept CanWrite = draft_of<R, F, N>.size != absent;

template <const Record& R, Format F, Index N>
constexpr auto write_section() {
    if constexpr (!CanWrite<R, F, N>)
        return Section{brief_section(R, layout_of<R, F>, N)};
    else if constexpr (draft_of<R, F, N>.size > room_in_draft)
        return Section{section(R, layout_of<R, F>, N)};
    else
        return draft_of<R, F, N>;
}

template <const Record& R, Format F, Index N>
inline constexpr auto section_of = write_section<R, F, N>();

constexpr String undrawn(const Record& record, Format format) {
    List<String> words;
    words.push(
        String::of("This picture is more than the compiler will evaluate. Draw it at run time."));
    words.push(closing_caption(record));
    return notice(words, format);
}

template <const Record& R, Format F>
inline constexpr Section notice_of{undrawn(R, F)};

/// The sections end to end, in an array of just their size.
template <const auto&... Sections>
struct Joined {
    static constexpr Index size = [] {
        Index sum = 0;
        for (const Index part : {Sections.size...}) sum += part;
        return sum;
    }();

    char bytes[size + 1]{};

    constexpr Joined() {
        Index end = 0;
        const auto add = [&](const auto& section) {
            for (Index i = 0; i < section.size; ++i) bytes[end++] = section.bytes[i];
        };
        (add(Sections), ...);
    }

    [[nodiscard]] constexpr std::string_view view() const { return {bytes, size}; }
};

template <const auto&... Sections>
inline constexpr Joined<Sections...> joined{};

template <const Record& R, Format F, Index... N>
constexpr std::string_view text_of(std::integer_sequence<Index, N...> /*sections*/) {
    if constexpr (is_prose(F) || (CanWrite<R, F, N> && ...))
        return joined<section_of<R, F, N>...>.view();
    else
        return joined<notice_of<R, F>>.view();
}

template <const Record& R, Format F>
constexpr std::string_view constant_text() {
    if constexpr (is_prose(F) || CanLayOut<R, F>)
        return text_of<R, F>(std::make_integer_sequence<Index, layout_of<R, F>.sections()>{});
    else
        return joined<notice_of<R, F>>.view();
}

}  // namespace cheryl::detail::render
