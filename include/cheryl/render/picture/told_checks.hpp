// Which checks a picture tells of, and its words for each.
#pragma once

#include <cheryl/argument/checks.hpp>
#include <cheryl/render/statement.hpp>
#include <cheryl/render/writer.hpp>

namespace cheryl::detail::render {

/// The checks that the explanation tells. Of many, those that fail are kept.
class ToldChecks final : public Writer {
public:
    static constexpr Index most = 12;

    List<argument::Checked> kept;
    Index left_out = 0;

    constexpr explicit ToldChecks(const Record& record) : Writer{record, Format::text} {}

    using Writer::hear;

    constexpr void hear(const argument::Checked& it) override {
        kept.push(it);
        if (kept.size() > most) drop_one();
    }

    /// The last that holds, or else the last.
    constexpr void drop_one() {
        Index dropped = kept.size() - 1;
        for (Index i = 0; i < kept.size(); ++i)
            if (kept[i].fails_in == absent && kept[i].shown.count > 0) dropped = i;
        for (Index i = dropped; i + 1 < kept.size(); ++i) kept[i] = kept[i + 1];
        kept.shrink_to(kept.size() - 1);
        ++left_out;
    }

    [[nodiscard]] constexpr String note() const {
        if (left_out == 0) return {};
        return String::of(counted(left_out, "check is", "checks are"), " left out.");
    }
};

/// "After step 2. Check: Ann knows."
constexpr String check_caption(const Record& record, const argument::Checked& it) {
    const String check = statement(record.script, record.script.steps[it.step]);
    if (it.moment == 0) return String::of("At the start. ", check);
    return String::of("After step ", it.moment, ". ", check);
}

/// The world that a check's reason is about.
constexpr Index world_of(const argument::Checked& it) {
    return it.fails_in != absent ? it.fails_in : it.shown.first[0];
}

/// The look-alikes that lead from where a check's reason begins to where it ends.
constexpr List<argument::Hop> hops_of(const Script& script, const argument::Checked& it) {
    List<argument::Hop> hops;
    if (it.reason.empty()) return hops;
    Index end = world_of(it);
    Index depth = 0;
    for (const Link& link : it.reason) {
        if (link.world != end || link.depth != depth || link.rival == absent) continue;
        const Index agent = script.claims[link.claim].agent;
        if (link.moment != it.moment || (agent == absent && link.chain.empty())) break;
        if (agent != absent && link.rival != end) hops.push({agent, link.rival});
        const List<argument::Hop> chain = hops_to_tell(script, link);
        for (const argument::Hop& hop : chain) hops.push(hop);
        end = link.rival;
        ++depth;
    }
    return hops;
}

/// One that holds for want of knowledge has its reason too, which a text leaves to the story.
constexpr String check_verdict(const Record& record, const argument::Checked& it) {
    const Terms terms{record};
    String text = sentence(terms, it);
    if (it.fails_in != absent || hops_of(record.script, it).empty()) return text;
    const Index world = world_of(it);
    if (it.shown.count == 1)
        text = String::of(text.view().substr(0, text.size() - 1), ": ");
    else
        text << " In " << named(record.words, world) << ", for one, ";
    return String::of(text, because(terms, Mood::is, it.reason, world), '.');
}

}  // namespace cheryl::detail::render
