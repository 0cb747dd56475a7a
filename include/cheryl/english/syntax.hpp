// The syntax tree of one line: what is written, and not yet what it means. It says "I", "it" and
// "so do I" as the file does.
#pragma once

#include <cheryl/english/glossary.hpp>
#include <cheryl/recipe/calendar.hpp>
#include <cheryl/recipe/operations.hpp>
#include <cheryl/script/kinds.hpp>

namespace cheryl::detail::english {

using recipe::ExprKind;
using recipe::Number;
using recipe::WrittenDate;
using script::HabitKind;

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
    fold,          // "the sum of `left`", by `op`. Over a binding, it is of the value `right`
    possession,    // "`left`'s `name`"; "mine" has no `name`
    things,        // "the hats": all of `name`
    other_things,  // "the others' hats", or "the hats other than `left`'s"
    the_others,    // the rest of what is being counted, or else the `name`s or numbers of others
    whole,         // "the answer"
    it,
    list,           // a series
    cards,          // a series: "(1, 2, 3)"
    digits,         // of `left`
    numbers,        // from `left` to `right`
    seen,           // the things `name` that the person `left` sees
    binding,        // a series of variables, each a member of the list `right`
    size,           // how many members `left` has, or else the crowd
    choice,         // a series: "(x if A, else y)"
    possibilities,  // "how many possibilities `left` has for `right`", by `verb`
    bracket,        // around `left`, which may be a claim too

    // Subjects
    person,   // `name`
    pronoun,  // `who`
    people,   // `who`, or else a series; "other than" the series at `right`
    so_many,  // `quantity` of `left`, who fit the clause `right`. `value` is 1 for "no", and
              // 2 for "two", "some two" or "no two"

    // Predicates
    comparison,  // by `op` with `left`, and then by `right`, as in "2 < x < 5". In "is half of",
                 // the subject is multiplied by `value`
    property,    // `op`: "even", or a comparison with 0
    range,       // from `left` to `right`
    choices,     // a series. Beside a number, its one word may be the property `op` instead
    alike,  // "all different", "all the same" or "consecutive", by `op`. Of people, of their `name`
    total,  // "add up to `left`", by `op`
    truth,  // "true", or "Yes"
    such_that,         // `left`, a claim. With `own`, the subject has a variable, and is not "it"
    extreme,           // "the largest", by `op`
    containing,        // the value `left`
    holding_possible,  // by `op`, the series `left`: a number and perhaps "as many as" a person.
                       // For `right`
    knowing,           // of `left`, if there is an object
    elided,            // the verb that "now I do" leaves out
    having,            // `left`, said of the thing `name`; or of `right`, as in "an even number"
    holding,           // the card `left`

    // Claims
    fact,         // a clause: the value or list `left`, `verb`, and the predicate `right`
    report,       // a clause about people, likewise
    logic,        // `op` of `left` and perhaps `right`
    possibility,  // "maybe `left`", "it is possible that `left`"
    assertion,    // "it is true that `left`"
    common,       // "it is common knowledge between `left` that `right`"
    for_range,    // `right`, for `quantity` of the binding `left`
    supposing,    // "if `left`, then `right`"
    step,  // in a supposing: the people `left`, if any, and the series `right`. `value`: a LineKind
    echo,  // "so does `left`"
    reply,  // the truth `left`, and then `right`, if the speech goes on
    that,   // alone, as in "I knew that"

    // What a line may have several of
    rule,    // the people `left` have the HabitKind `value`, if `right`; or they assume it
    secret,  // `size` of `Syntax::hearers` from `value` on are told the series `right`, or else all
    change   // `left` becomes `right`
};

enum class Who { named, i, you, he, they, relative, we, everyone };
enum class Helper { none, plain, can, have, be, might, must, would };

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
using Marks = std::uint64_t;

namespace with {
inline constexpr Marks reversal = 1ULL << 0;  // ">" is "<" turned round; "between" may be
inline constexpr Marks own = 1ULL << 1;       // "her own"
inline constexpr Marks denial = 1ULL << 2;    // "neither", "No", "false", "rule out"
inline constexpr Marks that = 1ULL << 3;
inline constexpr Marks whether = 1ULL << 4;
inline constexpr Marks disjunction = 1ULL << 5;  // "red or blue", "Ann or Ben"
inline constexpr Marks comma = 1ULL << 6;        // and no word after it
inline constexpr Marks stop = 1ULL << 7;         // "but", or a full stop
inline constexpr Marks otherwise = 1ULL << 8;    // "else"
inline constexpr Marks only = 1ULL << 9;
inline constexpr Marks any = 1ULL << 10;
inline constexpr Marks together = 1ULL << 11;    // "together know"
inline constexpr Marks quantifier = 1ULL << 12;  // "all of", which "Ann and Ben" lacks
inline constexpr Marks how_many = 1ULL << 13;
inline constexpr Marks perfect = 1ULL << 14;  // "have known"
inline constexpr Marks never = 1ULL << 15;
inline constexpr Marks singular = 1ULL << 16;  // "everyone", "the other's hat"
inline constexpr Marks sameness = 1ULL << 17;  // "same here"
inline constexpr Marks date = 1ULL << 18;      // the whole, called a date
inline constexpr Marks numbers = 1ULL << 19;   // or numbers
inline constexpr Marks whole = 1ULL << 20;     // or "the whole answer"
inline constexpr Marks sentence = 1ULL << 21;  // any joint as loose as a comma
inline constexpr Marks stress = 1ULL << 22;    // "we all", "you both"
inline constexpr Marks each = 1ULL << 23;
inline constexpr Marks at_once = 1ULL << 24;      // "are not both"
inline constexpr Marks no_pause = 1ULL << 25;     // "No I don't"
inline constexpr Marks plural = 1ULL << 26;       // "their hats"
inline constexpr Marks mutual = 1ULL << 27;       // "each other's"
inline constexpr Marks consequence = 1ULL << 28;  // "so", between two claims
inline constexpr Marks excess = 1ULL << 29;       // "more than"
inline constexpr Marks postfix = 1ULL << 30;      // "squared"
inline constexpr Marks shared_verb = 1ULL << 31;  // the "Ann" of "does Ann or anyone know?"
inline constexpr Marks which = 1ULL << 32;        // asks who fits, and not how many
inline constexpr Marks members = 1ULL << 33;      // "the members of the hands"
inline constexpr Marks sight = 1ULL << 34;        // "if Ann saw"
inline constexpr Marks abridged = 1ULL << 35;  // its words do not say just it, as in "even or odd"
inline constexpr Marks belief = 1ULL << 36;    // in place of knowledge
inline constexpr Marks speech = 1ULL << 37;    // "would say" or "could say" that something is so
inline constexpr Marks past = 1ULL << 38;      // "what x was"
inline constexpr Marks licence = 1ULL << 39;   // "could say", where that is by the rules on lying
}  // namespace with

/// A node of the tree. Its `Form` says which of the members mean anything.
struct Part {
    Form form = Form::number;
    Sort sort = Sort::value;
    PartId left = PartId::none;
    PartId right = PartId::none;
    ExprKind op = ExprKind::constant;
    Marks words = 0;  // from namespace `with`
    Index name = absent;
    Number value = 0;
    Who who = Who::named;
    Index size = 0;  // that it is said to have, as by "both" or "all three"
    Quantity quantity{};
    Verb verb{};
    Range source{};
    Index after = 0;             // where the word after it begins
    Index height = 1;            // of the tree from here down, which has a limit
    PartId next = PartId::none;  // in a series

    [[nodiscard]] constexpr bool is(Form wanted) const { return form == wanted; }
    [[nodiscard]] constexpr bool is(Sort wanted) const { return sort == wanted; }
    [[nodiscard]] constexpr bool is(ExprKind wanted) const { return op == wanted; }
    [[nodiscard]] constexpr bool is(Who wanted) const { return who == wanted; }
    [[nodiscard]] constexpr bool has(Marks some) const { return (words & some) != 0; }
    [[nodiscard]] constexpr bool is_of_knowing() const {
        return is(Form::knowing) || is(Form::elided);
    }
    /// Of a subject that counts one by one, "no two" is "at most one", and "some two" is "at least
    /// two".
    [[nodiscard]] constexpr Quantity how_many() const {
        if (value < 2) return quantity;
        return quantity.most == 0 ? Quantity{0, static_cast<Index>(value) - 1}
                                  : Quantity{static_cast<Index>(value)};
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

inline constexpr unsigned exact_times = at_first | just_before;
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
    crowd,       // the same, and from `fewest` to `count`
    deal,        // `items`, and `names` with their `shares`
    given,       // `body`
    search,      // `body`
    alias,       // `noun` means `body`
    possession,  // `names`' `noun` is `body`
    narrator,    // `names`
    rules,       // the series `body`
    question,    // `body`
    telling,     // `names`, who may be said to be `count`, are told the series `body`
    revelation,  // `names` reveal it
    secret,      // `names` tell the series `body`
    change,      // the series `body`
    speech,      // `names` say `body`, perhaps to `hearer`
    narration,   // `body`, like the next three
    aside,
    check,
    until,
    repeat,         // `count`
    conditional,    // `condition`, over the lines under it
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
/// Whether it can stand under an "If".
constexpr bool is_private(LineKind kind) {
    return kind == LineKind::telling || kind == LineKind::secret || kind == LineKind::change ||
           kind == LineKind::conditional;
}
constexpr bool is_answer(LineKind kind) { return kind >= LineKind::answer; }

/// The values that a field takes: a range or a choice of the series `body`, or else `items`. For a
/// `list`, the series is a `BagShape`.
enum class Domain { range, endless, choice, items, list };

inline constexpr Range nowhere{absent, absent};

/// One line. Its `LineKind` says which of the members mean anything.
struct Syntax {
    LineKind kind = LineKind::unknown;
    Range source{};
    Range label{};  // the first word, or a title
    PartId body = PartId::none;
    PartId condition = PartId::none;  // after an opening "If"
    Domain domain = Domain::range;
    Number count = 0;
    Number fewest = 0;
    Name noun{};
    Name hearer{};
    bool everyone = false;  // in place of the names
    bool meanwhile = false;
    bool then = false;
    bool reported = false;       // "Ann says that she ...", with no colon
    bool sees = false;           // in place of "is told"
    bool discloses = false;      // "reveals" or "tells", and not "says"
    bool all_different = false;  // the numbers of a list

    List<Part> parts{};
    List<Adverb> adverbs{};  // in the order of the text
    List<Name> names{};
    List<Name> hearers{};
    List<Key> keys{};
    List<Item> items{};
    List<Number> shares{};
    List<WrittenDate> dates{};
    List<Range> split_numbers{};  // such as "1,200", read as two

    Range error = nowhere;
    String cause{};

    constexpr void becomes(LineKind found) { kind = found; }
    [[nodiscard]] constexpr bool is(LineKind wanted) const { return kind == wanted; }
    [[nodiscard]] constexpr bool ok() const { return error.begin == absent; }
    constexpr const Part& operator[](PartId id) const { return parts.begin()[Index(id)]; }
};

}  // namespace cheryl::detail::english
