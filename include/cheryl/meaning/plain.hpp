// The plain form of a puzzle file: a tree with nothing left implicit. Both the script and the
// restated text are made from it, so what we show is what we solve.
#pragma once

#include <cheryl/english/message.hpp>
#include <cheryl/english/syntax.hpp>
#include <cheryl/recipe/limits.hpp>
#include <cheryl/recipe/recipe.hpp>

#include <cstdint>

namespace cheryl::detail::meaning {

using english::Detail;
using english::Domain;
using english::Entry;
using english::Item;
using english::LineKind;
using english::Quantity;
using recipe::ExprKind;
using recipe::Number;
using recipe::Recipe;
using recipe::Type;
using recipe::WrittenDate;
using script::ClaimKind;
using script::HabitKind;
using script::StepKind;
using script::StepTraits;
namespace limit = recipe::limit;

/// Someone's name, as its entry in the glossary, or else one of those below.
using Person = Number;
inline constexpr Person the_speaker = -1;  // each of `Statement::who` in turn
inline constexpr Person the_hearer = -2;   // `Statement::hearer`, or the other of two agents
inline constexpr Person no_one = -3;

/// Whoever, or whichever member of a list, an enclosing "everyone" or "for every" is at.
constexpr Person bound(Index binder) { return no_one - 1 - Person{binder}; }
constexpr bool is_bound(Person who) { return who < no_one; }

/// A set of fields has a bit for each.
constexpr std::uint64_t bit(Index field) { return std::uint64_t{1} << field; }
/// The set of the first so many, of which there must be at least one.
constexpr std::uint64_t first_bits(Index count) { return ~std::uint64_t{0} >> (64 - count); }

inline constexpr Quantity all_of_them{0, absent, true};
inline constexpr Quantity none_of_them{0, 0};
inline constexpr Quantity at_least_one{1};

/// A number of rounds as it is written, or else one that is just past the limit.
constexpr Index capped_rounds(Number rounds) {
    return static_cast<Index>(rounds <= limit::steps ? rounds : limit::steps + 1);
}

enum class NodeId : Index { none = absent };
inline constexpr NodeId none = NodeId::none;
constexpr bool exists(NodeId id) { return id != none; }

/// What a rule gives after an error, so that its callers can go on without a test. It is a claim.
inline constexpr NodeId refused_node{0};

/// A `count`, `people` or `span` is a claim, or asks "how many?" if its type is a number, or
/// "which?" if its type is a list.
enum class NodeKind {
    operation,  // `op`, of `left` and `right`. A constant or a field is `value`
    /// The member that is bound as `who`. Its name is `PlainForm::variables[noun]`. `value` is 1 if
    /// it was written as in "n from 1 to 9".
    variable,
    thing,   // `who`'s `noun`
    choice,  // `left` if `parts[0]` holds, and otherwise `right`

    // Lists
    things,   // the `noun` of everyone but `except`
    seen,     // those of the things `noun` that `who` sees
    tuple,    // `parts`
    each_of,  // `op` of each item of `left`, and `right`
    members,  // the cards or the numbers in the hands and the list fields of `left`
    digits,   // of `left`
    numbers,  // from `left` to `right`
    rest,  // `left` without the member that is bound as `who` or, if `value` is 1, those after it

    size,   // how many members the list `left` has
    fold,   // `op` of all the items of `left`; for `unequal`, of all their pairs
    count,  // `quantity` of the claims in `parts` hold
    /// `left` holds of `quantity` of the `group`, but for `except`, who fit `right`. Each is bound
    /// as `who`. With a `noun`, it was said of their things.
    people,
    /// `left` holds of `quantity` of the list `parts[1]`, each bound as the variable `parts[0]`. If
    /// `left` is a number, it is `op` of them all instead.
    span,

    knowledge,  // `who`, or the `group`, is `knowing` of `left`
    past,       // `left`, in the tense `knowing`
    /// `left` would hold after the step `right`, which `who` takes. With a `group`, each of them is
    /// bound as `who`. `value` is its StepKind, and `except` any agent who tells.
    supposing
};

struct Node {
    NodeKind kind = NodeKind::operation;
    Type type = Type::truth;
    Range source{};
    NodeId left = none;
    NodeId right = none;
    ExprKind op = ExprKind::constant;
    Number value = 0;
    Person who = no_one;
    ClaimKind knowing = ClaimKind::fact;
    Range parts{};  // in `PlainForm::parts`
    Range group{};  // in `PlainForm::groups`
    Quantity quantity{};
    Person except = no_one;
    Index noun = absent;
    Index name = absent;       // the entry of the name that it was called by
    std::uint64_t fields = 0;  // a bit for each field whose words this may be

    // What is in it
    Index height = 1;
    Index size = 1;
    bool plain = true;  // nothing about knowledge
    bool open = false;  // a pronoun or a variable, in the words that it came from
    bool has_me = false;
    bool has_you = false;
    bool whole = false;  // it lists every field, as "the answer" does

    // How it was written
    bool bracketed = false;
    bool modal = false;           // by "might", "must" or "rule out"
    bool having = false;          // by "has" or "holds"
    bool in_full = false;         // "the whole answer", "can't rule out", "revealed whether"
    Range words{};                // the file's own, if they mean it wherever they are quoted
    bool opens_sentence = false;  // so that their first letter is a capital, and no name's

    [[nodiscard]] constexpr bool is(NodeKind wanted) const { return kind == wanted; }
    [[nodiscard]] constexpr bool is(Type wanted) const { return type == wanted; }
    [[nodiscard]] constexpr bool is(ClaimKind wanted) const { return knowing == wanted; }
    [[nodiscard]] constexpr bool is(ExprKind wanted) const {
        return kind == NodeKind::operation && op == wanted;
    }
    /// Whether it has that `op`, even if it is no `operation`, as a fold is not.
    [[nodiscard]] constexpr bool is_by(ExprKind wanted) const { return op == wanted; }
    /// Whether it is believed, or could or would be said.
    [[nodiscard]] constexpr bool is_attitude() const {
        return is(ClaimKind::believes) || is(ClaimKind::could_say) || is(ClaimKind::would_say);
    }
    /// Whether it is an attitude, or is known to be so.
    [[nodiscard]] constexpr bool is_of_a_claim() const {
        return is(ClaimKind::knows_that) || is_attitude();
    }
    /// Whether it is a `count`, `people` or a `span`.
    [[nodiscard]] constexpr bool counts() const {
        return kind >= NodeKind::count && kind <= NodeKind::span;
    }
    /// "x is one of the ages".
    [[nodiscard]] constexpr bool is_membership() const {
        return is(NodeKind::span) && is_by(ExprKind::equal);
    }
    /// Of one who knows some values. Otherwise it is `quantity` of them.
    [[nodiscard]] constexpr bool knows_all() const {
        return quantity.least == 0 && quantity.most == absent;
    }
    [[nodiscard]] constexpr StepKind step() const { return static_cast<StepKind>(value); }
    [[nodiscard]] constexpr StepTraits traits() const { return script::traits_of(step()); }
    /// Whether it is knowledge that was written as a "must". A "might" is "not must not".
    [[nodiscard]] constexpr bool is_must() const { return modal && !in_full; }
};

/// Whether a node stands for a length, a bound or a sum that a list is not given.
constexpr bool is_left_open(const Node& it) {
    return it.is(ExprKind::constant) && it.value == recipe::endless;
}

/// A line of the dialogue, or one of several steps on a line. Those inside a `Repeat` or an `If`
/// follow it, up to `end`. An `If` is a `together`, with its condition for a node.
struct Statement {
    StepKind kind = StepKind::says;
    Range source{};
    NodeId node = none;
    Range who{};  // in `PlainForm::groups`
    Person hearer = no_one;
    Index times = 1;
    Index end = absent;
    bool meanwhile = false;
    bool sees = false;       // in place of "is told"
    bool is_step = true;     // unlike a clue that is held from the start
    Range question{};        // the line just above, if this one answers it
    Range hearers{};         // in `PlainForm::groups`. Where a group shares, it is `who`
    NodeId target = none;    // the field that `becomes` the node
    bool discloses = false;  // it "reveals" whether, and does not merely say
    bool is_conditional = false;
    Range teller{};  // the name of one who is no agent, and so only gives a clue

    [[nodiscard]] constexpr StepTraits traits() const { return script::traits_of(kind); }
};

/// A rule about lying, or an assumption.
struct Habit {
    HabitKind kind = HabitKind::lies;
    Range source{};
    NodeId node = none;     // a plain fact, in which each of those people is `the_speaker`
    Range who{};            // in `PlainForm::groups`. It is empty for "everyone else"
    bool everyone = false;  // in place of those: all who have the things that it speaks of
};

/// Any other line, as far as restating needs it.
struct Declaration {
    LineKind kind = LineKind::unknown;
    Range source{};
    NodeId node = none;  // its body, or the values of its domain
    Range label{};       // the words for what it names, or a table with all its rows
    Range who{};         // in `PlainForm::groups`, or the fields of a Table or a Let
    Range items{};       // in `PlainForm::items`, `dates` or `habits`
    Domain domain = Domain::range;
    bool all_different = false;  // the numbers of a list

    [[nodiscard]] constexpr bool is(LineKind wanted) const { return kind == wanted; }
};

/// Whether a line is a declaration's own, or a row under it.
constexpr bool covers(const Declaration& it, Range line) {
    const bool has_rows = it.is(LineKind::dates) || it.is(LineKind::table);
    return line.begin >= it.source.begin && line.begin < (has_rows ? it.label : it.source).end;
}

/// "Ann's number is a."
struct Possession {
    Person owner;
    Index noun;
    NodeId node;
};

/// Words that may not have been meant as they were read. It costs next to nothing to note one:
/// warnings.hpp words it, for those who ask. In `why`, "{read}" and "{else}" restate the two nodes.
struct Doubt {
    /// The other reading: there is none, the warning only hints at it, or the reader can take it.
    enum class Second { lacking, hinted, ready };

    Range source{};
    const char* why = "";
    NodeId read = none;
    NodeId other = none;
    Second second = Second::hinted;
};

inline constexpr const char* could_also_mean =
    "{this} is read as {read}; it could also mean {else}";
inline constexpr const char* too_many_parts =
    "more than the limit of {} parts, when it is written out";
inline constexpr const char* unsteady_sight =
    "it is unclear which {this} are, as people see more during the dialogue; name them";
inline constexpr const char* only_from_the_start =
    "the only past value that can stand beside the present is a single one from the start, unlike "
    "{this}; put the time before brackets around a whole claim";
inline constexpr const char* singles_out =
    "{this} would single out one member of the crowd; speak of them by number, as in '{things "
    "fact}' or 'nobody knows {value}'";

struct PlainForm {
    Recipe recipe;               // with what is declared, but no expression and no step
    english::Glossary glossary;  // beside `Recipe::lexicon`

    List<Node> nodes;
    List<NodeId> parts;
    List<Person> groups;
    Index binders = 0;      // how many people and variables have been `bound`
    List<Range> variables;  // their names, in `Script::text`

    List<NodeId> operands;  // of the recipe's rules
    List<NodeId> aliases;
    List<NodeId> answers;
    NodeId search = none;
    List<Statement> statements;
    List<Habit> habits;
    List<Declaration> declarations;
    List<Item> items;
    List<WrittenDate> dates;
    List<Doubt> doubts;
    Index overruled = absent;  // the doubt whose second reading is taken, in a review

    List<Person> agents;  // beside `Script::agents`
    List<Possession> possessions;
    Index hand_noun = absent;
    bool drops_a_past = false;  // a fact was taken to be the same at every moment
    bool crowd_varies = false;  // in size

    // Sets of fields
    std::uint64_t fields_with_month[13]{};  // those that can be each month, from 1
    std::uint64_t mixed_fields = 0;         // that hold numbers among their words
    std::uint64_t hands_of_one_number = 0;  // that are one numbered card
    std::uint64_t hands_of_several = 0;

    Range unanswered{};                      // a question that no speech has followed yet
    LineKind last_kind = LineKind::unknown;  // of the last line that was read
    Range error = english::nowhere;
    String cause;  // before its examples are filled in

    [[nodiscard]] constexpr bool ok() const { return error.begin == absent; }
    [[nodiscard]] constexpr bool is_crowd() const { return recipe.crowd != absent; }

    /// A span's two parts: its variable, and the list that it goes over.
    [[nodiscard]] constexpr NodeId variable_of(const Node& span) const {
        return parts[span.parts.begin];
    }
    [[nodiscard]] constexpr NodeId list_of(const Node& span) const {
        return parts[span.parts.begin + 1];
    }

    /// The reference is good until the next node is added.
    constexpr const Node& operator[](NodeId id) const { return nodes.begin()[Index(id)]; }

    [[nodiscard]] constexpr const Entry& entry(Person who) const {
        return glossary.entries[static_cast<Index>(who)];
    }
    [[nodiscard]] constexpr std::string_view spelling(Person who) const {
        return recipe.spelling(static_cast<Index>(who));
    }

    constexpr void fail(Range source, const char* message, Detail first = {}, Detail second = {},
                        Detail third = {}) {
        if (!ok()) return;
        error = source;
        cause = english::filled_in(message, recipe.words(source), {first, second, third});
    }

    /// Keeps the first doubt about some words, and says whether it is the one that is overruled.
    constexpr bool note(const Doubt& it) {
        for (Index i = 0; i < doubts.size(); ++i)
            if (doubts[i].source.begin == it.source.begin && doubts[i].source.end == it.source.end)
                return i == overruled && doubts[i].why == it.why;
        if (doubts.size() >= limit::warnings) return false;
        return doubts.push(it) == overruled;
    }

    /// For a slip that leaves the meaning clear.
    constexpr void caution(Range source, const char* why) {
        note({source, why, none, none, Doubt::Second::lacking});
    }

    /// For words whose second reading the caller cannot build.
    constexpr void doubt(Range source, const char* why, NodeId read = none) {
        note({source, why, read});
    }

    /// For those whose second reading it can. It must take that one if this is true.
    [[nodiscard]] constexpr bool forks(Range source, const char* why, NodeId read = none,
                                       NodeId other = none) {
        return note({source, why, read, other, Doubt::Second::ready});
    }

    /// For words whose second reading the caller can build only sometimes.
    [[nodiscard]] constexpr bool forks_if(bool can_build, Range source, const char* why,
                                          NodeId read = none) {
        if (can_build) return forks(source, why, read);
        doubt(source, why, read);
        return false;
    }

    /// The reading to go on with. There may be no `other`.
    [[nodiscard]] constexpr NodeId choose(Range source, const char* why, NodeId read,
                                          NodeId other) {
        if (exists(other)) return forks(source, why, read, other) ? other : read;
        doubt(source, why, read);
        return read;
    }

    constexpr Range store(const List<NodeId>& some) {
        parts.append(some.begin(), some.size());
        return {parts.size() - some.size(), parts.size()};
    }
    constexpr Range store(const List<Person>& some) {
        groups.append(some.begin(), some.size());
        return {groups.size() - some.size(), groups.size()};
    }

    constexpr Range store_one(Person who) {
        const Index place = groups.push(who);
        return {place, place + 1};
    }

    [[nodiscard]] constexpr List<Person> people(Range group) const {
        List<Person> all;
        all.append(groups.begin() + group.begin, group.size());
        return all;
    }

    /// The node for someone's thing, or none. Anyone's will do for `no_one`.
    [[nodiscard]] constexpr NodeId possession(Person owner, Index noun) const {
        for (const Possession& it : possessions)
            if (it.noun == noun && (owner == no_one || it.owner == owner)) return it.node;
        return none;
    }

    /// Who hears a speaker, where a line has "you".
    [[nodiscard]] constexpr Person hearer_of(Person speaker, Person addressed) const {
        if (addressed != no_one || agents.empty()) return addressed;
        return agents[0] == speaker ? agents.back() : agents[0];
    }

    /// The entry for the plural of a noun.
    [[nodiscard]] constexpr Index plural_of(Index noun) const {
        for (Index i = 0; i < glossary.entries.size(); ++i)
            if (glossary.entries[i].plural && glossary.entries[i].noun == noun) return i;
        return noun;
    }
};

}  // namespace cheryl::detail::meaning
