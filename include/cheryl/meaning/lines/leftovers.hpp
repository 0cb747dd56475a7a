// The words of a line that no rule has accounted for.
#pragma once

#include <cheryl/meaning/resolve.hpp>

namespace cheryl::detail::meaning {

/// An adverb that no rule has taken would otherwise be lost in silence. `above` is the statement
/// before the line, if all heard it.
constexpr void doubt_leftovers(Context& c, Index above) {
    const Syntax& line = *c.line;
    bool has_knowledge = false;
    for (const NodeId clause : c.so_far.clauses) has_knowledge = has_knowledge || !c[clause].plain;
    const bool is_asked =
        exists(c.before.question) && (c.voice.speaks || c.before.question_is_fresh);
    for (Index i = 0; i < line.adverbs.size(); ++i) {
        const english::Adverb& it = line.adverbs[i];
        if (exists(c.so_far.adverb_takers[i])) continue;
        const bool opens_line = exists(line.body) && it.source.begin < c[line.body].source.begin;
        if (it.kind == adverb::bare_no) c.plain.doubt(it.source, no_is_an_interjection);
        if (it.kind == adverb::yes_or_no && is_asked)
            c.plain.doubt(it.source,
                          "{this} does not answer the question here; make it the first word of "
                          "someone's speech, with a comma after it, or take it out");
        if (it.kind == adverb::if_so &&
            (!opens_line || is_asked ||
             (above != absent && exists(left_open_by(c.plain, c.plain.statements[above].node)))))
            c.plain.doubt(it.source,
                          "{this} sets no condition, and what follows is said outright; take it "
                          "out for that, or write 'if ..., then ...'");
        if ((it.kind & adverb::exact_times) != 0) c.plain.drops_a_past = true;
        if ((it.kind & adverb::exact_times) != 0 && (has_knowledge || c.plain.recipe.changing != 0))
            c.plain.doubt(it.source,
                          "{this} changes nothing here; take it out, or put it before brackets "
                          "around all that it is meant for");
    }
    for (const Range number : line.split_numbers)
        c.plain.doubt(
            number,
            "{this} is read as two numbers; put a space after the comma, or take it out for one");
}

}  // namespace cheryl::detail::meaning
