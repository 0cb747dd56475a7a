// The worked solution as one constant array.
#pragma once

#include <cheryl/dialogue/queries.hpp>
#include <cheryl/render/worked_solution.hpp>

#include <string_view>
#include <utility>

namespace cheryl::detail {

template <const auto& Puzzle>
inline constexpr Verdict on_set_up = judge_set_up(trace_of<Puzzle>);

template <const auto& Puzzle, Format F>
inline constexpr Layout layout_of = lay_out(trace_of<Puzzle>, source_of<Puzzle>.words(), F);

/// It has far more room than it needs, which is cheaper than writing it twice to learn its size.
/// Only the final text, cut to size, reaches the program.
struct Section {
    char bytes[1 << 17]{};
    Index size;

    constexpr explicit Section(const String& text) : size{text.size()} {
        const char* const written = text.view().data();
        for (Index i = 0; i < size; ++i) bytes[i] = written[i];
    }
};

template <const auto& Puzzle, Format F, Index N>
inline constexpr Section section_of{WorkedSolution{trace_of<Puzzle>, source_of<Puzzle>.words(),
                                                   on_puzzle<Puzzle>, layout_of<Puzzle, F>}
                                        .section(N)};

template <Index Size>
struct Joined {
    char bytes[Size + 1]{};

    constexpr Joined(std::initializer_list<const Section*> sections) {
        Index size = 0;
        for (const Section* section : sections)
            for (Index i = 0; i < section->size; ++i) bytes[size++] = section->bytes[i];
    }

    [[nodiscard]] constexpr std::string_view view() const { return {bytes, Size}; }
};

constexpr Index total_size(std::initializer_list<const Section*> sections) {
    Index size = 0;
    for (const Section* section : sections) size += section->size;
    return size;
}

template <const auto& Puzzle, Format F,
          class = std::make_integer_sequence<Index, section_count(trace_of<Puzzle>)>>
struct Explained;

template <const auto& Puzzle, Format F, Index... N>
struct Explained<Puzzle, F, std::integer_sequence<Index, N...>> {
    static constexpr Index size = total_size({&section_of<Puzzle, F, N>...});
    static constexpr Joined<size> text{&section_of<Puzzle, F, N>...};
};

template <const auto& Puzzle, Format F>
constexpr std::string_view explained() {
    if constexpr (on_set_up<Puzzle>.ok()) {
        return Explained<Puzzle, F>::text.view();
    } else {
        return unless(refuse<complaint<Puzzle, on_set_up<Puzzle>>>, std::string_view{});
    }
}

}  // namespace cheryl::detail
