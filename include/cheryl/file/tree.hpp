// The syntax tree of a puzzle file. It keeps every word and its place, and says "I", "everyone" and
// "so do I" as the file does: expand.hpp works out who is meant.
#pragma once

#include <cheryl/file/lexer.hpp>
#include <cheryl/recipe/limits.hpp>
#include <cheryl/recipe/recipe.hpp>

#include <cstdint>

namespace cheryl::detail::file {

using namespace recipe;

/// Someone's name, as its place in the lexicon, or else one of the pronouns below.
using Person = Number;
inline constexpr Person the_speaker = -1;
inline constexpr Person the_hearer = -2;
inline constexpr Person no_one = -3;

/// Whoever, or whichever number, an enclosing "everyone" or "for every" is at.
constexpr Person bound(Index slot) { return -4 - Person{slot}; }

enum class NodeKind {
    operation,  // `op`, of `left` and `right`. A constant or a field is `value`
    variable,   // the number that is bound as `value`
    thing,      // the `noun` of the person `value`
    things,     // a list: the `noun` of everyone but the person `value`
    tuple,      // a list: `parts`. With `value` 1 it stands for the whole world
    each_of,    // a list: `op` of each item of `left`, and `right`
    fold,       // `op` of all the items of `left`; for `unequal`, of all their pairs
    count,      // `quantity` of the claims in `parts` hold
    people,     // `left` holds of `quantity` of the `parts` who fit `right`, each bound as `value`
    span,       // `left` holds for `quantity` of the numbers between `parts`, each bound as `value`
    knowledge,  // the person `value`, or the group `parts`, is `knowing` of `left`
    past,       // `left`, in the tense `knowing`
    echo,       // `left`, with the person `value` as "I"
    quotation   // all that the statement `value` said
};

/// "at least 2". As the type of its node is a number, it asks "how many?".
struct Quantity {
    Index least = 0;
    Index most = absent;
    bool all = false;
    Person except = no_one;  // as in "none of you"
};

struct Node {
    NodeKind kind = NodeKind::operation;
    Type type = Type::truth;
    Range source{};
    Index left = absent;
    Index right = absent;
    Number value = 0;
    ExprKind op = ExprKind::constant;
    ClaimKind knowing = ClaimKind::fact;
    Range parts{};  // in `Tree::parts`
    Quantity quantity{};
    Index noun = absent;
    std::uint64_t fields = 0;  // a bit for each field whose words this may be
    Index height = 1;
    Index size = 1;
    bool plain = true;  // nothing in it is about knowledge
    bool open = false;  // it has a pronoun or a variable
    bool has_me = false;
    bool has_you = false;
    bool bracketed = false;
    bool modal = false;  // it comes from "might" or "must"
};

/// A line of the dialogue. Those inside a `Repeat` follow it, up to `end`.
struct Statement {
    StepKind kind = StepKind::says;
    Range source{};
    Index node = absent;
    Range who{};  // in `Tree::parts`
    Person hearer = no_one;
    Index times = 1;
    Index end = absent;
    bool meanwhile = false;
    bool is_step = true;  // unlike a clue that is held from the start
};

/// All that one word, or one name of several words, has been declared to be.
struct Meaning {
    Key key{};
    Index field = absent;
    Index agent = absent;
    Index alias = absent;       // a node
    Index noun = absent;        // the thing that it is the singular or the plural of
    std::uint64_t word_of = 0;  // a bit for each field that can be this word
    bool plural = false;
    bool person = false;  // an agent, a narrator or an owner
    bool narrator = false;
};

/// "Ann's number is a."
struct Possession {
    Person owner;
    Index noun;
    Index node;
};

struct LongName {
    Range keys;  // in `Tree::name_keys`
    Index word;
};

struct Tree {
    Recipe
        recipe;  // with what is declared. Its operands and answers are nodes until it is expanded
    List<Token> words;
    List<Node> nodes;
    List<Number> parts;
    List<Statement> statements;
    Index search = absent;     // a node
    List<Range> world_lines;   // with their blocks
    List<Range> result_lines;  // the title and the answers

    List<Meaning> meanings;  // beside `Recipe::lexicon`
    List<Index> buckets;     // of a hash table: 1 more than a word, or 0
    List<LongName> long_names;
    List<Key> name_keys;
    List<Person> people;  // beside `Script::agents`
    List<Possession> possessions;
    std::uint64_t month_of[13]{};  // for each month, a bit for each field that can be it
    std::uint64_t mixed = 0;       // a bit for each field that holds numbers among its words
    std::uint64_t hands = 0;       // for each that is a hand
    std::uint64_t faces = 0;       // and for each hand of one numbered card
    Index hand = absent;           // the noun

    constexpr void fail(Range source, const String& cause) {
        if (recipe.ok()) recipe.error = {source, recipe.store(cause.view())};
    }

    constexpr void warn(Range source, const String& cause) {
        if (recipe.warnings.size() < limit::warnings)
            recipe.warnings.push({source, recipe.store(cause.view())});
    }

    template <class T>
    constexpr Range store(const List<T>& items) {
        for (const T item : items) parts.push(item);
        return {parts.size() - items.size(), parts.size()};
    }

    /// The node for someone's thing, or `absent`. Anyone's will do for `no_one`.
    [[nodiscard]] constexpr Index possession(Person owner, Index noun) const {
        for (const Possession& it : possessions)
            if (it.noun == noun && (owner == no_one || it.owner == owner)) return it.node;
        return absent;
    }
};

}  // namespace cheryl::detail::file
