// Which of a line's words mean the same wherever they are quoted, and so can name a clue.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// What words can depend on for their meaning. Each is a bit.
namespace leans {
inline constexpr unsigned on_line = 1U << 0;     // on who speaks, or on what was said before
inline constexpr unsigned on_subject = 1U << 1;  // "whose", "the others": on what is counted
}  // namespace leans

constexpr english::Key first_key(std::string_view words) {
    return english::key_of(words.substr(0, words.find(' ')));
}

inline constexpr english::Key owning_pronouns[] = {
    english::key_of("my"),  english::key_of("your"), english::key_of("his"),
    english::key_of("her"), english::key_of("our"),  english::key_of("their")};

/// "my birthday", "our hats".
constexpr bool opens_with_pronoun(std::string_view words) {
    const english::Key first = first_key(words);
    for (const english::Key pronoun : owning_pronouns)
        if (first == pronoun) return true;
    return false;
}

/// Whether a clause has its subject first, and simply says that something is so.
constexpr bool is_statement(const Context& c, const Part& clause) {
    return !c.line->is(LineKind::question) && !clause.verb.is_modal() &&
           c[clause.left].source.begin == clause.source.begin;
}

/// What a part leans on, apart from those inside it.
constexpr unsigned leaning_of(const Context& c, const Part& part) {
    if (part.has(with::abridged)) return leans::on_line;
    bool stands_alone = true;
    switch (part.form) {
        case Form::name:
        case Form::number: return 0;
        case Form::fact:
        case Form::report: stands_alone = is_statement(c, part); break;
        case Form::pronoun: return part.is(Who::relative) ? leans::on_subject : leans::on_line;
        case Form::the_others: return leans::on_subject;
        case Form::so_many: stands_alone = !part.has(with::any); break;
        case Form::seen: stands_alone = c[part.left].is(Form::person); break;
        case Form::other_things: stands_alone = exists(part.left); break;
        case Form::people:
            stands_alone =
                part.is(Who::named) || (part.is(Who::everyone) && !part.has(with::otherwise));
            break;
        case Form::things:
        case Form::whole:
        case Form::bracket:
            stands_alone = !opens_with_pronoun(c.plain.recipe.words(part.source));
            break;
        case Form::logic:  // not "A. B", nor "not A", nor the "A, B" of a condition
            stands_alone =
                !part.has(with::sentence) && exists(part.right) && !exists(c[part.left].next);
            break;
        case Form::variable:
        case Form::it:
        case Form::elided:
        case Form::possibility:
        case Form::assertion:
        case Form::echo:
        case Form::reply:
        case Form::that: return leans::on_line;
        default: break;
    }
    return stands_alone ? 0 : leans::on_line;
}

/// Works out what each part of the line leans on. A part comes after those inside it. It is
/// terse, as it runs for every part of a file.
constexpr void find_leanings(Context& c) {
    c.so_far.leanings = List<Index>(c.line->parts.size());
    Index* const all = c.so_far.leanings.data();
    for (Index i = 0; const Part& part : c.line->parts) {
        unsigned found = leaning_of(c, part);
        for (PartId id = part.left; exists(id); id = c.parts[Index(id)].next)
            found |= all[Index(id)];
        for (PartId id = part.right; exists(id); id = c.parts[Index(id)].next)
            found |= all[Index(id)];
        const bool has_that_subject =
            found == leans::on_subject &&
            (part.is(Form::so_many) || (part.is(Form::fact) && c[part.left].is(Form::so_many)));
        all[i++] = has_that_subject ? 0 : found;
    }
}

/// Whether a part's first letter is a capital only because it opens a sentence.
constexpr bool opens_sentence(const Context& c, const Part& part) {
    const std::string_view words = c.plain.recipe.words(part.source);
    if (words[0] < 'A' || words[0] > 'Z') return false;
    if (words.starts_with("The ")) return true;
    const Part* first = &part;
    while (exists(first->left) && c[first->left].source.begin == part.source.begin)
        first = &c[first->left];
    if (!first->is(Form::name)) return !first->is(Form::person) && !first->is(Form::whole);
    return first->name != absent && !c.plain.entry(first->name).person &&
           c.plain.spelling(first->name)[0] != words[0];
}

/// A name always may be. Other words may not if they lean on something, have an adverb among them,
/// or have a second reading.
constexpr bool may_be_quoted(Context& c, PartId id) {
    const Part& part = c[id];
    switch (part.form) {
        case Form::name: return true;
        case Form::number:  // it reads best in digits
        case Form::whole:
        case Form::choice:  // it needs its brackets
        case Form::binding:
        case Form::things: return false;  // "no hats" would leave just "hats"
        default: break;
    }
    if (c.so_far.leanings.empty()) find_leanings(c);
    if (c.so_far.leanings[Index(id)] != 0) return false;
    for (const english::Adverb& it : c.line->adverbs)
        if (it.kind != adverb::either && it.source.begin >= part.source.begin &&
            it.source.begin < part.source.end)
            return false;
    return c.plain.doubts.empty() || c.plain.doubts.back().source.end <= part.source.begin;
}

/// Gives a node the words of the part that it was read from, if they can be quoted.
constexpr NodeId verbatim(Context& c, PartId id, NodeId read) {
    Node& node = c.written(read);
    const Part& part = c[id];
    const bool is_present = node.plain || (node.having && !part.verb.past && !c.scope.supposing);
    if (!is_present || !may_be_quoted(c, id)) return read;
    node.words = part.source;
    node.opens_sentence = !part.source.empty() && opens_sentence(c, part);
    return read;
}

}  // namespace cheryl::detail::meaning
