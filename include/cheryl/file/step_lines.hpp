// The lines of the dialogue: who is told what, and who says what.
#pragma once

#include <cheryl/file/claims.hpp>

#include <cstdint>

namespace cheryl::detail::file {

class StepReader {
public:
    constexpr StepReader(Cursor& in, Names& names) : in_{in}, names_{names}, sheet_{in.sheet} {}

    [[nodiscard]] constexpr bool begun() const { return !sheet_.steps.empty(); }

    constexpr void read(Range line) {
        line_ = line;
        meanwhile_ = in_.accept("meanwhile");
        if (meanwhile_) in_.accept(",");
        if (meanwhile_ && (moment_ == absent || in_.peek().is("check")))
            in_.fail(line,
                     "'Meanwhile' joins a step to the one on the line above, and cannot here");

        const Token first = in_.peek();
        if (first.is_any({"narrator", "aside", "check"})) {
            in_.take();
            in_.expect(":", ":");
            narration(first.is("narrator") ? StepKind::announce
                      : first.is("aside")  ? StepKind::aside
                                           : StepKind::check);
        } else {
            const List<Token> subjects = read_subjects();
            if (in_.accept(":")) {
                speech(agents_of(subjects, false));
            } else {
                telling(subjects);
            }
        }
        in_.expect_end();
    }

    /// Steps that are read before `end_repeat` belong to this one.
    constexpr Index begin_repeat(Range line, Number times) {
        line_ = line;
        if (times > limit::steps) too_many_steps();
        rounds_.push(rounds() * static_cast<std::uint64_t>(times > 0 ? times : 1));
        if (rounds() > limit::steps) too_many_steps();
        moment_ = absent;
        return add({StepKind::repeat, absent, absent, absent, static_cast<Index>(times)});
    }

    constexpr void end_repeat(Index repeat) {
        sheet_.steps[repeat].end = sheet_.steps.size();
        rounds_.shrink_to(rounds_.size() - 1);
        moment_ = absent;
    }

private:
    constexpr List<Token> read_subjects() {
        List<Token> subjects;
        do {
            if (in_.peek().kind != Token::word) in_.expected("a name");
            subjects.push(in_.take());
        } while (in_.list_goes_on());
        return subjects;
    }

    constexpr List<Index> agents_of(const List<Token>& subjects, bool may_be_new) {
        List<Index> agents;
        if (subjects.size() == 1 && subjects[0].is("everyone")) {
            for (Index agent = 0; agent < sheet_.agents.size(); ++agent) agents.push(agent);
            if (agents.empty())
                in_.fail(subjects[0].source,
                         "'Everyone' is nobody: no agent has been told anything");
            return agents;
        }
        for (const Token& token : subjects) {
            if (!in_.ok()) break;
            Index agent = names_.meaning(token).agent;
            if (agent == absent && may_be_new) agent = names_.add_agent(token);
            if (agent == absent) unknown_subject(token);
            if (agents.contains(agent))
                in_.fail(token.source, in_.quote(token.source), " is named twice");
            agents.push(agent);
        }
        return agents;
    }

    constexpr void unknown_subject(const Token& token) {
        names_.unknown(token.source,
                       "Format Title Dates Table Let Given Everyone Meanwhile Narrator Aside Check "
                       "Repeat Answer",
                       "; an agent must be told something, or nothing, before the first step");
    }

    constexpr void narration(StepKind kind) {
        const Index said = ClaimReader{in_, names_}.claim();
        if (!in_.ok()) return;
        if (kind == StepKind::check) {
            moment_ = absent;
            count_step();
        } else {
            begin_moment();
        }
        add({kind, absent, to_claim(said, absent)});
    }

    constexpr void speech(const List<Index>& speakers) {
        const Index said = ClaimReader{in_, names_, true}.claim();
        begin_moment();
        for (const Index speaker : speakers)
            if (in_.ok()) add({StepKind::says, speaker, to_claim(said, speaker)});
    }

    constexpr void telling(const List<Token>& subjects) {
        if (in_.accept("is") || in_.accept("are")) {
            in_.expect("told", "told");
        } else if (!in_.accept("sees") && !in_.accept("see")) {
            if (names_.meaning(subjects[0]).agent == absent && in_.ok() && !in_.peek(1).is("told"))
                unknown_subject(subjects[0]);
            in_.expected("':', 'is told' or 'sees'", "is sees are");
        }
        const List<Index> agents = agents_of(subjects, !begun());
        const List<Index> clues = read_clues();
        if (begun()) begin_moment();
        for (const Index agent : agents) {
            for (const Index clue : clues) {
                count_claims(1);
                if (!in_.ok()) return;
                if (begun())
                    add({StepKind::learns, agent, absent, clue});
                else if (clue != absent)
                    sheet_.tellings.push({agent, clue});
            }
        }
    }

    /// "nothing" is one absent clue.
    constexpr List<Index> read_clues() {
        List<Index> clues;
        if (in_.accept("nothing")) {
            clues.push(absent);
            return clues;
        }
        do {
            if (in_.peek().is("that"))
                in_.fail(in_.peek().source,
                         "write 'told whether' for a private clue, or 'Narrator:' for news that "
                         "all hear");
            ClaimReader reader{in_, names_};
            const Index expr = in_.accept("whether") ? reader.plain_fact(ClaimReader::conditional)
                                                     : reader.value();
            if (in_.ok()) clues.push(to_clue(expr));
        } while (in_.list_goes_on());
        return clues;
    }

    /// A bare field is one clue, however often it is named.
    constexpr Index to_clue(Index number) {
        const Expr expr = sheet_.exprs[number];
        Index* const known = expr.kind == ExprKind::field ? &field_clues_[expr.value] : nullptr;
        if (known != nullptr && *known != 0) return *known - 1;
        sheet_.readings.push(number);
        const Index clue =
            sheet_.clues.push({expr.source, true, expr.type == Type::truth, expr.cost == 1});
        if (known != nullptr) *known = clue + 1;
        return clue;
    }

    constexpr Index to_claim(Index number, Index speaker) {
        if (number == absent) return absent;
        const Expr expr = sheet_.exprs[number];
        Script::Claim claim{kind_of(expr)};
        count_claims(claim.kind == ClaimKind::common_knowledge ? sheet_.agents.size() : 1);
        if (!in_.ok()) return absent;
        if (claim.kind == ClaimKind::fact || claim.kind == ClaimKind::knows_value) {
            claim.clue = to_clue(claim.kind == ClaimKind::fact ? number : expr.left);
        } else {
            claim.left = to_claim(expr.left, speaker);
            claim.right = to_claim(expr.right, speaker);
        }
        if (claim.kind == ClaimKind::common_knowledge) {
            while (sheet_.members.size() < sheet_.agents.size())
                sheet_.members.push(sheet_.members.size());
            claim.group = {0, sheet_.agents.size()};
        } else if (expr.kind == ExprKind::knowledge && claim.kind != ClaimKind::at_first) {
            claim.agent = expr.value == the_speaker ? speaker : static_cast<Index>(expr.value);
        }
        return sheet_.claims.push(claim);
    }

    static constexpr ClaimKind kind_of(const Expr& expr) {
        switch (expr.kind) {
            case ExprKind::negation: return ClaimKind::negation;
            case ExprKind::both: return ClaimKind::both;
            case ExprKind::either: return ClaimKind::either;
            case ExprKind::implies: return ClaimKind::implies;
            default: return expr.knowing;
        }
    }

    /// Every line is a `together`, which a "Meanwhile" line goes on with.
    constexpr void begin_moment() {
        if (meanwhile_) return;
        count_step();
        moment_ = absent;
        moment_ = add({StepKind::together});
    }

    constexpr Index add(Script::Step step) {
        step.source = line_;
        step.end = sheet_.steps.size() + 1;
        if (moment_ != absent) sheet_.steps[moment_].end = step.end;
        return sheet_.steps.push(step);
    }

    [[nodiscard]] constexpr std::uint64_t rounds() const {
        return rounds_.empty() ? 1 : rounds_.back();
    }

    constexpr void count_step() {
        steps_ += rounds();
        if (steps_ > limit::steps) too_many_steps();
    }

    constexpr void too_many_steps() {
        in_.fail(line_, "more than the limit of ", limit::steps, " steps");
    }

    constexpr void count_claims(Index count) {
        claims_ += count * rounds();
        if (claims_ > limit::claims)
            in_.fail(line_, "more than the limit of ", limit::claims, " claims and clues");
    }

    Cursor& in_;
    Names& names_;
    Sheet& sheet_;
    Range line_{};
    bool meanwhile_ = false;
    Index moment_ = absent;       // the `together` of the line above
    List<std::uint64_t> rounds_;  // how often a step runs, inside each open Repeat
    std::uint64_t steps_ = 0;
    std::uint64_t claims_ = 0;
    Index field_clues_[limit::fields]{};  // 1 more than a clue, or 0
};

}  // namespace cheryl::detail::file
