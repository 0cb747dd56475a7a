// Muddy children. Each sees every face but its own. Their father says that someone is muddy, and
// then asks, again and again, who knows. If k are muddy, those k know at the k-th asking.
#pragma once

#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

namespace cheryl::puzzles {

/// Bit `i` is set if child `i + 1` is muddy.
template <unsigned Children>
struct Faces {
    unsigned muddy;
    constexpr bool operator==(const Faces&) const = default;

    /// "MMc": the first two are muddy, and the third is clean.
    friend constexpr Text<32> to_text(Faces faces) {
        Text<32> text;
        for (unsigned i = 0; i < Children; ++i) text << ((faces.muddy >> i & 1U) != 0 ? 'M' : 'c');
        return text;
    }
};

namespace detail {

/// The muddy faces that a child sees.
enum class Sight : unsigned {};

constexpr Text<128> to_text(Sight sight) {
    Text<128> text;
    for (unsigned i = 0; i < 32; ++i)
        if ((static_cast<unsigned>(sight) >> i & 1U) != 0)
            text << (text.size() == 0 ? "mud on " : " and ") << i + 1;
    return text.size() == 0 ? text << "no mud" : text;
}

struct OtherFaces {
    unsigned visible;
    constexpr Sight operator()(auto faces) const { return Sight{faces.muddy & visible}; }
    constexpr bool operator==(const OtherFaces&) const = default;
};

template <unsigned I>
inline constexpr auto child_name = Text<16>{} << "Child " << I + 1;

template <unsigned I>
inline constexpr auto child =
    agent(std::string_view{child_name<I>}, label("the other faces", OtherFaces{~(1U << I)}));

template <unsigned I, bool Knows>
constexpr auto reply() {
    if constexpr (Knows) {
        return child<I>.says(child<I>.knows());
    } else {
        return child<I>.says(!child<I>.knows());
    }
}

template <unsigned Muddy, unsigned... I>
constexpr auto ask(std::integer_sequence<unsigned, I...> /*children*/) {
    using World = Faces<sizeof...(I)>;
    const auto faces = worlds<World>([](auto add) {
        for (unsigned bits = 0; bits < 1U << sizeof...(I); ++bits) add(World{bits});
    });
    return puzzle(faces, announce(fact(label("someone is muddy", &World::muddy))),
                  repeat<Muddy - 1>(together(reply<I, false>()...)),
                  together(reply<I, (I < Muddy)>()...));
}

}  // namespace detail

/// The first `Muddy` children are the muddy ones.
template <unsigned Children, unsigned Muddy = Children>
    requires(1 <= Muddy && Muddy <= Children && Children < 32)
inline constexpr auto muddy_children =
    detail::ask<Muddy>(std::make_integer_sequence<unsigned, Children>{});

static_assert(expect<muddy_children<3, 2>, Faces<3>{0b011}>);
static_assert(counts<muddy_children<3, 2>> == std::array<std::size_t, 4>{8, 7, 4, 1});

}  // namespace cheryl::puzzles
