// The syntax tree of one line: what is written, and not yet what it means. It says "I", "it" and
// "so do I" as the file does.
#pragma once

#include <cheryl/english/glossary.hpp>
#include <cheryl/recipe/calendar.hpp>
#include <cheryl/recipe/operations.hpp>

namespace cheryl::detail::english {

using recipe::ExprKind;
using recipe::Number;
using recipe::WrittenDate;

enum class PartId : Index { none = absent };
constexpr bool exists(PartId id) { return id != PartId::none; }

/// The comments name the members of `Part` that each uses. A series begins at `left`.
enum class Form {
    // Values and lists
    number,        // `value`
    name,          // `name`, which may be undeclared; `value` if it spells a month
    variable,      // the one that the `value`th enclosing "for every" has
    arithmetic,    // `op` of `left` and perhaps `right`
    powers,        // "the squares of `left`": each to the power `right`
    fold,          // "the sum of `left`", by `op`
    possession,    // "`left`'s `name`"; "mine" has no `name`
    things,        // "the hats": all of `name`
    other_things,  // "the others' hats", or "the hats other than `left`'s"
    the_others,    // the rest of what is being counted
    whole,         // "the answer"
    it,
    list,     // a series
    cards,    // a series: "(1, 2, 3)"
    bracket,  // around `left`, which may be a claim too

    // Subjects
    person,   // `name`
    pronoun,  // `who`
    people,   // `who`, or else a series; "other than" the series at `right`
    so_many,  // `quantity` of `left`, who fit the clause `right`. `value`: 1 "no", 2 "no two"

    // Predicates
    comparison,  // by `op` with `left`, and then by `right`, as in "2 < x < 5"
    property,    // `op`: "even", or a comparison with 0
    range,       // from `left` to `right`
    choices,     // a series. Beside a number, its one word may be the property `op` instead
    alike,       // "all different" or "all the same", by `op`
    total,       // "add up to `left`", by `op`
    truth,       // "true", or "Yes"
    such_that,   // `left`, a claim
    knowing,     // of `left`, if there is an object
    elided,      // the verb that "now I do" leaves out
    having,      // `left`, said of the thing `name`; or of `right`, as in "an even number"
    holding,     // the card `left`

    // Claims
    fact,         // a clause: the value or list `left`, `verb`, and the predicate `right`
    report,       // a clause about people, likewise
    logic,        // `op` of `left` and perhaps `right`
    possibility,  // "maybe `left`", "it is possible that `left`"
    assertion,    // "it is true that `left`"
    common,       // "it is common knowledge between `left` that `right`"
    for_range,    // `quantity`, from `left` to the next in its series, of `right`
    echo,         // "so does `left`"
    reply,        // the truth `left`, and then `right`, if the speech goes on
    that          // alone, as in "I knew that"
};

enum class Who { named, i, you, he, they, relative, we, everyone };
enum class Helper { none, plain, can, have, be, might, must };

struct Verb {
    Helper helper = Helper::none;
    bool past = false;
    bool negated = false;
    bool describes = false;  // of people: "is red", and not "has red" or "is wearing red"
    Index after_helper = 0;  // where the word after the helper and its "not" begins
    Index end = 0;           // and the word after the verb

    [[nodiscard]] constexpr bool is(Helper wanted) const { return helper == wanted; }
    [[nodiscard]] constexpr bool is_modal() const {
        return is(Helper::can) || is(Helper::might) || is(Helper::must);
    }
};

/// "at least 2".
struct Quantity {
    Index least = 0;
    Index most = absent;
    bool all = false;

    [[nodiscard]] constexpr bool is_some() const { return least == 1 && most == absent; }
};

/// Small words that a part was written with. Each is a bit.
namespace with {
inline constexpr unsigned reversal = 1U << 0;  // ">" is "<" turned round; "between" may be
inline constexpr unsigned own = 1U << 1;       // "her own"
inline constexpr unsigned denial = 1U << 2;    // "neither", "No", "false", "rule out"
inline constexpr unsigned that = 1U << 3;
inline constexpr unsigned whether = 1U << 4;
inline constexpr unsigned disjunction = 1U << 5;  // "red or blue", "Ann or Ben"
inline constexpr unsigned comma = 1U << 6;        // and no word after it
inline constexpr unsigned stop = 1U << 7;         // "but", or a full stop
inline constexpr unsigned otherwise = 1U << 8;    // "else"
inline constexpr unsigned only = 1U << 9;
inline constexpr unsigned any = 1U << 10;
inline constexpr unsigned together = 1U << 11;    // "together know"
inline constexpr unsigned quantifier = 1U << 12;  // "all of", which "Ann and Ben" lacks
inline constexpr unsigned how_many = 1U << 13;
inline constexpr unsigned perfect = 1U << 14;  // "have known"
inline constexpr unsigned never = 1U << 15;
inline constexpr unsigned singular = 1U << 16;  // "everyone", "the other's hat"
inline constexpr unsigned sameness = 1U << 17;  // "same here"
inline constexpr unsigned date = 1U << 18;      // the whole, called a date
inline constexpr unsigned numbers = 1U << 19;   // or numbers
inline constexpr unsigned whole = 1U << 20;     // or "the whole answer"
inline constexpr unsigned sentence = 1U << 21;  // any joint as loose as a comma
inline constexpr unsigned stress = 1U << 22;    // "we all", "you both"
inline constexpr unsigned each = 1U << 23;
inline constexpr unsigned at_once = 1U << 24;      // "are not both"
inline constexpr unsigned no_pause = 1U << 25;     // "No I don't"
inline constexpr unsigned plural = 1U << 26;       // "their hats"
inline constexpr unsigned mutual = 1U << 27;       // "each other's"
inline constexpr unsigned consequence = 1U << 28;  // "so", between two claims
inline constexpr unsigned excess = 1U << 29;       // "more than"
inline constexpr unsigned postfix = 1U << 30;      // "squared"
inline constexpr unsigned shared_verb = 1U << 31;  // the "Ann" of "does Ann or anyone know?"
}  // namespace with

struct Part {
    Form form = Form::number;
    Sort sort = Sort::value;
    PartId left = PartId::none;
    PartId right = PartId::none;
    ExprKind op = ExprKind::constant;
    unsigned words = 0;  // `with`
    Index name = absent;
    Number value = 0;
    Who who = Who::named;
    Index size = 0;  // that it is said to have, as by "both" or "all three"
    Quantity quantity{};
    Verb verb{};
    Range source{};
    Index after = 0;  // where the word after it begins
    Index height = 1;
    PartId next = PartId::none;  // in a series

    [[nodiscard]] constexpr bool is(Form wanted) const { return form == wanted; }
    [[nodiscard]] constexpr bool is(Sort wanted) const { return sort == wanted; }
    [[nodiscard]] constexpr bool is(ExprKind wanted) const { return op == wanted; }
    [[nodiscard]] constexpr bool is(Who wanted) const { return who == wanted; }
    [[nodiscard]] constexpr bool has(unsigned some) const { return (words & some) != 0; }
    [[nodiscard]] constexpr bool is_of_knowing() const {
        return is(Form::knowing) || is(Form::elided);
    }
    /// Of a subject that counts one by one, "no two" is "at most one".
    [[nodiscard]] constexpr Quantity how_many() const {
        return value > 1 ? Quantity{0, static_cast<Index>(value) - 1} : quantity;
    }
    [[nodiscard]] constexpr bool is_logic(ExprKind wanted) const {
        return is(Form::logic) && is(wanted);
    }
};

/// Adverbs and interjections can stand almost anywhere, so they are kept beside the tree. Each kind
/// is a bit.
namespace adverb {
inline constexpr unsigned at_first = 1U << 0;
inline constexpr unsigned just_before = 1U << 1;  // "before you said that"
inline constexpr unsigned originally = 1U << 2;
inline constexpr unsigned earlier = 1U << 3;  // "before", which does not say how long
inline constexpr unsigned now = 1U << 4;
inline constexpr unsigned still = 1U << 5;
inline constexpr unsigned too = 1U << 6;
inline constexpr unsigned either = 1U << 7;
inline constexpr unsigned certainly = 1U << 8;
inline constexpr unsigned if_so = 1U << 9;
inline constexpr unsigned yes_or_no = 1U << 10;
inline constexpr unsigned bare_no = 1U << 11;  // with no pause after it
inline constexpr unsigned already = 1U << 12;
inline constexpr unsigned later = 1U << 13;  // "then", "finally"
}  // namespace adverb

struct Adverb {
    unsigned kind = 0;
    Range source{};
    Index before = 0;  // where the word that it stands before begins
};

/// A name that a line declares, or that heads it.
struct Name {
    Range source{};
    Range keys{};          // of its words, in `Syntax::keys`
    Index entry = absent;  // if it is one that the glossary has
    bool has_article = false;
    bool is_marked = false;  // as a name, by "someone called" or quotation marks
};

/// A bare word or number, in a table or a choice.
struct Item {
    Range source{};
    bool numeric = false;
    Number number = 0;  // or a word's month
    Key key = 0;
};

/// The comments name the members of `Syntax` that each uses.
enum class LineKind {
    unknown,
    title,  // `label`
    format,
    dates,  // `dates`
    table,  // `names`

    let,         // `names` and a domain
    each_has,    // `names`, `noun` and a domain
    crowd,       // the same, and `count`
    deal,        // `items`, and `names` with their `shares`
    given,       // `body`
    search,      // `body`
    alias,       // `noun` means `body`
    possession,  // `names`' `noun` is `body`
    narrator,    // `names`
    question,    // `body`
    telling,     // `names`, who may be said to be `count`, are told the series `body`
    revelation,  // `names` reveal it
    speech,      // `names` say `body`, perhaps to `hearer`
    narration,   // `body`, like the next three
    aside,
    check,
    until,
    repeat,         // `count`
    answer,         // `body`
    answer_date,    // `dates`. A month alone has day 0
    answer_terms,   // the series `body`: values, each after its field or else in order
    answer_rounds,  // `count`
    answer_never,
    answer_none,
    answer_any
};

/// A slip of the keys at the start of a line is held against these.
inline constexpr const char* likely_openers =
    "Format Title Dates Table Let Given Everyone Meanwhile Narrator Aside Check Repeat Answer "
    "Question Search";

constexpr bool makes_worlds(LineKind kind) {
    return kind >= LineKind::dates && kind <= LineKind::search;
}
constexpr bool is_step(LineKind kind) {
    return kind >= LineKind::telling && kind <= LineKind::check;
}
constexpr bool is_answer(LineKind kind) { return kind >= LineKind::answer; }

/// The values that a field takes: a range or a choice of the series `body`, or else `items`.
enum class Domain { range, endless, choice, items };

inline constexpr Range nowhere{absent, absent};

struct Syntax {
    LineKind kind = LineKind::unknown;
    Range source{};
    Range label{};  // the first word, or a title
    PartId body = PartId::none;
    Domain domain = Domain::range;
    Number count = 0;
    Name noun{};
    Name hearer{};
    bool everyone = false;  // in place of the names
    bool meanwhile = false;
    bool then = false;
    bool reported = false;  // "Ann says that she ...", with no colon
    bool sees = false;      // in place of "is told"

    List<Part> parts{};
    List<Adverb> adverbs{};  // in the order of the text
    List<Name> names{};
    List<Key> keys{};
    List<Item> items{};
    List<Number> shares{};
    List<WrittenDate> dates{};
    List<Range> split_numbers{};  // such as "1,200", read as two

    Range error = nowhere;
    String cause{};

    [[nodiscard]] constexpr bool is(LineKind wanted) const { return kind == wanted; }
    [[nodiscard]] constexpr bool ok() const { return error.begin == absent; }
    constexpr const Part& operator[](PartId id) const { return parts.begin()[Index(id)]; }
};

}  // namespace cheryl::detail::english
