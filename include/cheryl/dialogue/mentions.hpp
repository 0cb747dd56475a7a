// A dialogue holds a copy of a clue for each time that it is mentioned. This finds which copies are
// of one clue, so that it is read only once.
#pragma once

#include <cheryl/dialogue/clues.hpp>
#include <cheryl/dialogue/fields.hpp>
#include <cheryl/dialogue/print.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace cheryl::detail::dialogue {

using script::Naming;

/// What the script needs to know of one mention of a clue.
struct Mention {
    Index clue = absent;  // the first mention that is surely of the same clue
    Index kin = absent;   // the first that may be
    std::string_view label{};
    std::string_view field{};  // the name of the one that it reads
    bool is_fact = false;
    bool is_field = false;
    int line = 0;
    bool is_bool = false;
    bool is_about_member = false;  // of a crowd, and its label says what that member is
    bool is_variable = false;
    String value{};  // if it is the same in every world
};

/// `unsure` is for lambdas, which have no `==`, and may capture different things to one effect.
enum class Likeness { different, unsure, same };

template <class Read>
constexpr Likeness likeness([[maybe_unused]] const Read& one, [[maybe_unused]] const Read& other) {
    if constexpr (std::is_empty_v<Read>) {
        return Likeness::same;
    } else if constexpr (requires { one == other; }) {
        return one == other ? Likeness::same : Likeness::different;
    } else if constexpr (has_plain_bytes<Read>) {
        const auto first = support::bytes_of(one);
        const auto second = support::bytes_of(other);
        std::size_t shared = 0;
        while (shared < sizeof(Read) && first.at[shared] == second.at[shared]) ++shared;
        return shared == sizeof(Read) ? Likeness::same : Likeness::unsure;
    } else {
        return Likeness::unsure;
    }
}

/// Tells one type of clue from the others in a tuple, with no RTTI. After a leading 1, its
/// digits are the places on the way to the first of that type, through any containers. It is 0 if
/// there is none.
template <class C, class Held>
inline constexpr std::uint64_t type_number = std::is_same_v<C, Held> ? 1 : 0;
template <class C, class Elements, class Item>
inline constexpr std::uint64_t type_number<C, Many<Elements, Item>> =
    type_number<C, typename CluesIn<Item>::Tuple>;
template <class C, class... Held>
inline constexpr std::uint64_t type_number<C, hana::basic_tuple<Held...>> = [] {
    constexpr std::uint64_t within[]{type_number<C, Held>..., 0};
    std::size_t place = 0;
    while (place != sizeof...(Held) && within[place] == 0) ++place;
    return within[place] == 0 ? 0 : within[place] * sizeof...(Held) + place;
}();

/// A copy of each different clue so far.
class SeenClues {
public:
    constexpr SeenClues() = default;
    SeenClues(const SeenClues&) = delete;
    SeenClues& operator=(const SeenClues&) = delete;
    constexpr ~SeenClues() {
        for (const Copy& it : copies_) it.destroy(it.clue);
    }

    /// Points `mention.clue` and `mention.kin` at earlier mentions, where there are such. Both
    /// begin as the mention's own number. A clue that is new is copied.
    template <class C>
    constexpr void look_up(const C& clue, std::uint64_t type, Mention& mention) {
        for (const Copy *it = copies_.begin(), *const end = copies_.end(); it != end; ++it) {
            if (it->type != type || it->clue->label != clue.label) continue;
            const Likeness like =
                dialogue::likeness(clue.read, static_cast<const C*>(it->clue)->read);
            if (like != Likeness::different && it->number < mention.kin) mention.kin = it->number;
            if (like != Likeness::same) continue;
            mention.clue = it->number;
            return;
        }
        copies_.push({type, new C(clue), destroy<C>, mention.clue});
    }

private:
    struct Copy {
        std::uint64_t type;
        const AnyClue* clue;
        void (*destroy)(const AnyClue*);
        Index number;
    };

    template <class C>
    static constexpr void destroy(const AnyClue* clue) {
        delete static_cast<const C*>(clue);
    }

    List<Copy> copies_;
};

/// The names of fields are learned from the first of the worlds, if there are any.
template <Naming Names, class World, class Clues>
constexpr List<Mention> mentions_of(const Clues& clues, [[maybe_unused]] const World* worlds,
                                    [[maybe_unused]] std::size_t size) {
    List<Mention> mentions;
    SeenClues earlier;
    dialogue::each_clue(clues, [&]<class Read, bool IsFact>(const Clue<Read, IsFact>& clue) {
        Mention mention{.clue = mentions.size(),
                        .kin = mentions.size(),
                        .label = clue.label,
                        .is_fact = IsFact,
                        .is_field = is_field<Read>,
                        .line = clue.line,
                        .is_bool = std::is_same_v<Value<World, Clue<Read, IsFact>>, bool>,
                        .is_variable = is_variable<Read>};
        mention.is_about_member = requires { Read::is_about_member; };
        earlier.look_up(clue, type_number<Clue<Read, IsFact>, Clues>, mention);
        if constexpr (Names == Naming::full) {
            if constexpr (is_fixed<Read>) dialogue::print(mention.value, clue.read.value);
            if (mention.clue == mentions.size() && mention.label.empty() && size > 0)
                mention.field = dialogue::field_read_by(*worlds, clue.read);
        }
        mentions.push(mention);
    });
    return mentions;
}

}  // namespace cheryl::detail::dialogue
