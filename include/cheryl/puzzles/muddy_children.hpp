// Muddy children. Each sees every face but its own. Their father says that someone is muddy, and
// then asks, again and again, who knows. If k are muddy, those k know at the k-th asking.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/puzzle.hpp>

#include <array>
#include <cstddef>
#include <string_view>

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

/// An agent does not copy its name, so the names are kept here.
inline constexpr auto child_names = [] {
    std::array<Text<16>, 31> all{};
    for (unsigned i = 0; i < all.size(); ++i) all[i] << "Child " << i + 1;
    return all;
}();

constexpr auto child(unsigned i) {
    return agent(std::string_view{child_names[i]},
                 label("the other faces", OtherFaces{~(1U << i)}));
}

// The replies to "do you know?"
constexpr auto says_yes(unsigned i) { return child(i).says(child(i).knows()); }
constexpr auto says_no(unsigned i) { return child(i).says(!child(i).knows()); }

/// One reply from each of the children from `First` up to `End`.
template <unsigned First, unsigned End>
constexpr auto replies_of(auto reply) {
    std::array<decltype(reply(0)), End - First> replies{};
    for (unsigned i = First; auto& it : replies) it = reply(i++);
    return replies;
}

template <unsigned Children, unsigned Muddy>
constexpr auto muddy_puzzle() {
    const auto faces = worlds<Faces<Children>>([](auto add) {
        for (unsigned bits = 0; bits < 1U << Children; ++bits) add(Faces<Children>{bits});
    });
    return puzzle(faces, announce(fact(label("someone is muddy", &Faces<Children>::muddy))),
                  repeat<Muddy - 1>(together(replies_of<0, Children>(says_no))),
                  together(replies_of<0, Muddy>(says_yes), replies_of<Muddy, Children>(says_no)));
}

}  // namespace detail

/// The first `Muddy` children are the muddy ones.
template <unsigned Children, unsigned Muddy = Children>
    requires(1 <= Muddy && Muddy <= Children && Children < 32)
inline constexpr auto muddy_children = detail::muddy_puzzle<Children, Muddy>();

static_assert(expect<muddy_children<3, 2>, Faces<3>{0b011}>);
static_assert(counts<muddy_children<3, 2>> == std::array<std::size_t, 4>{8, 7, 4, 1});

}  // namespace cheryl::puzzles

#include <cheryl/support/epilogue.hpp>
