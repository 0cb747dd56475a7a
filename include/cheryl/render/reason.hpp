// Why a claim is true or false in a world, as data. Nothing is solved here: it is all looked up.
#pragma once

#include <cheryl/engine/words.hpp>

namespace cheryl::detail {

/// A fact, or a claim of knowledge, that has a part in a reason.
struct Link {
    Index judgement = absent;
    bool holds = false;
    Index cell = absent;     // of the agent, in `world`
    Index witness = absent;  // a look-alike that shows a lack of knowledge
    Index rival = absent;    // and, for a doubt, a second that differs from it
    Index depth = 0;         // a deeper link is about the witness of the link above it
    bool at_first = false;
    Index world = absent;

    /// Worlds that fall for one reason have equal links.
    constexpr bool operator==(const Link& other) const {
        return judgement == other.judgement && holds == other.holds && cell == other.cell;
    }
};

class Reason {
public:
    List<Link> links;

    constexpr Reason(const Trace& trace, const Words& words, Index judgement, Index world)
        : trace_{trace}, words_{words} {
        Link root;
        root.world = world;
        follow(judgement, root);
    }

private:
    [[nodiscard]] constexpr bool holds(Index judgement, Index world) const {
        return trace_.holds(trace_.program.judgements[judgement].truth, world);
    }

    constexpr void follow(Index judgement, Link link) {
        const Program::Judgement& it = trace_.program.judgements[judgement];
        const ClaimKind kind = trace_.program.claims[it.claim].kind;
        link.judgement = judgement;
        link.holds = holds(judgement, link.world);
        if (kind == ClaimKind::fact) {
            links.push(link);
        } else if (kind == ClaimKind::negation || kind == ClaimKind::at_first) {
            link.at_first = link.at_first || kind == ClaimKind::at_first;
            follow(it.left, link);
        } else if (it.right != absent) {
            follow_pair(it, kind, link);
        } else {
            follow_knowledge(it, kind, link);
        }
    }

    /// One side is reason enough, if it decides the matter. Otherwise it takes both.
    constexpr void follow_pair(const Program::Judgement& it, ClaimKind kind, const Link& link) {
        const bool left_decides = holds(it.left, link.world) == (kind == ClaimKind::either);
        const bool one_decides = link.holds == (kind != ClaimKind::both);
        if (left_decides || !one_decides) follow(it.left, link);
        if (!left_decides) follow(it.right, link);
    }

    constexpr void follow_knowledge(const Program::Judgement& it, ClaimKind kind, Link link) {
        const Index* const cells = trace_.columns[it.truth.cells].at;
        link.cell = cells[link.world];
        if (link.holds) {
            links.push(link);
        } else if (kind == ClaimKind::knows_that || kind == ClaimKind::common_knowledge) {
            link.witness = *next_in_cell(trace_.columns[it.evidence].at, cells, link.cell);
            links.push(link);
            Link inner;
            inner.world = link.witness;
            inner.depth = link.depth + 1;
            follow(it.left, inner);
        } else {
            const Index* world = trace_.columns[trace_.program.moments[it.moment].heard].at;
            world = next_in_cell(world, cells, link.cell);
            link.witness = *world;
            while (!differ(it.evidence, link.witness, *world))
                world = next_in_cell(world + 1, cells, link.cell);
            link.rival = *world;
            links.push(link);
        }
    }

    /// The trace says that there is one, so this needs no end.
    static constexpr const Index* next_in_cell(const Index* list, const Index* cells, Index cell) {
        for (;;)
            for (Index turn = 0; turn < Lap::longest; ++turn, ++list)
                if (cells[*list] == cell) return list;
    }

    [[nodiscard]] constexpr bool differ(Index values, Index world, Index other) const {
        if (values == absent) return !words_.same(world, other);
        return trace_.columns[values].at[world] != trace_.columns[values].at[other];
    }

    const Trace& trace_;
    const Words& words_;
};

/// The first `most` worlds that fall at a moment.
constexpr List<Index> fallen_at(const Trace& trace, Index moment, Index most) {
    const Column before = trace.left_at(moment - 1);
    const Column after = trace.left_at(moment);
    List<Index> fallen;
    // Up to the next one that falls, the lists differ only by a shift. So bisect for it.
    for (Index low = 0; fallen.size() < most && fallen.size() < before.size - after.size; ++low) {
        const Index shift = fallen.size();
        for (Index high = after.size + shift; low < high;) {
            const Index middle = low + (high - low) / 2;
            if (before.at[middle] == after.at[middle - shift]) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        fallen.push(before.at[low]);
    }
    return fallen;
}

/// Whether a claim is made of facts alone.
constexpr bool is_plain(const Program& program, Index claim) {
    if (claim == absent) return true;
    const Script::Claim& it = program.claims[claim];
    return it.agent == absent && it.group.empty() && is_plain(program, it.left) &&
           is_plain(program, it.right);
}

/// Why a world falls at the moment that it does.
constexpr Reason why_fallen(const Trace& trace, const Words& words, Index moment, Index world) {
    const Program& program = trace.program;
    for (Index move = program.moments[moment].moves.begin;; ++move) {
        const Index judgement = program.moves[move].judgement;
        if (judgement == absent) continue;
        const Program::Judgement& heard = program.judgements[judgement];
        if (trace.holds(heard.truth, world)) continue;
        // "That is false" is a plainer reason than "the speaker could not know that".
        const bool plainly_false = heard.claim != program.step_of(move).claim &&
                                   is_plain(program, program.step_of(move).claim) &&
                                   !trace.holds(program.judgements[heard.left].truth, world);
        return {trace, words, plainly_false ? heard.left : judgement, world};
    }
}

}  // namespace cheryl::detail
