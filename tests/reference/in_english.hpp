// A random puzzle, written out as a file. What the reference makes of the script then tests what
// the reader makes of the words.
#pragma once

#include <string>

#include "claims.hpp"
#include "random_puzzle.hpp"

namespace reference {

class InEnglish {
public:
    std::string text = "Table: a, b, c\n";
    bool is_faithful = true;  // a file can say all of it

    /// The file has one idle step more, at the start, so that an "is told" after it is a step.
    explicit InEnglish(const RandomPuzzle& puzzle) : script_{puzzle.script()} {
        using std::to_string;
        for (Index w = 0; w < puzzle.size; ++w) {
            const auto [a, b, c] = puzzle.table[w];
            text += "  " + to_string(a) + ", " + to_string(b) + ", " + to_string(c) + '\n';
        }
        text += "P0, P1 and P2 are told nothing\n";
        for (const Script::Telling& it : script_.tellings)
            text += condition(it.condition) + lesson(it.agent, it.clue, absent, it.sees) + '\n';
        for (const Script::Habit& it : script_.habits) text += habit(it) + '\n';
        text += "Narrator: a >= 0\n";
        add_steps({0, script_.steps.size()}, "");
    }

private:
    static constexpr const char* clues[eventful_clue_count] = {
        "a",      "b", "c", "(a + b) % 3", "a * 9 + c",   "b % 2",       "a < b", "c is odd",
        "a != c", "a", "b", "c",           "(a + 1) % 3", "(b + c) % 4", "1"};

    static std::string name(Index agent) { return 'P' + std::to_string(agent); }

    [[nodiscard]] std::string names(Range group) const {
        std::string all = name(script_.members[group.begin]);
        for (Index i = group.begin + 1; i < group.end; ++i)
            all += (i + 1 == group.end ? " and " : ", ") + name(script_.members[i]);
        return all;
    }

    [[nodiscard]] bool uses(ClaimKind kind, Index number) const {
        return script_.any_part(number, [&](const Script::Claim& it) { return it.kind == kind; });
    }

    std::string unsayable() {
        is_faithful = false;
        return {};
    }

    std::string habit(const Script::Habit& it) {
        constexpr const char* verbs[] = {" lies if ", " may lie if ", " tells the truth if ",
                                         " assumes that "};
        if (uses(ClaimKind::just_before, it.claim)) return unsayable();
        return name(it.agent) + verbs[static_cast<int>(it.kind)] + claim(it.claim);
    }

    std::string condition(Index number) {
        return number == absent ? "" : "If " + claim(number) + ", ";
    }

    std::string news(Index clue, Index about) {
        if (clue != absent) return clues[clue];
        return (script_.is_yes_or_no(about) ? "whether " : "") + claim(about);
    }

    std::string lesson(Index agent, Index clue, Index about, bool sees) {
        return name(agent) + (sees && clue != absent ? " sees " : " is told ") + news(clue, about);
    }

    /// What a step reveals or tells.
    std::string answer(const Script::Step& it) {
        return news(script_.claims[it.claim].clue, script_.claims[it.claim].left);
    }

    [[nodiscard]] bool only_says(const Script::Step& it) const {
        return !it.must_be_true && script_.is_yes_or_no(script_.claims[it.claim].left);
    }

    void add_steps(Range steps, const std::string& indent) {
        for (Index i = steps.begin; i < steps.end; i = script_.steps[i].end) {
            const Script::Step& it = script_.steps[i];
            if (it.kind != StepKind::together) text += indent + line(it) + '\n';
            if (it.traits().is_loop) {
                add_steps({i + 1, it.end}, indent + "  ");
                continue;
            }
            for (Index inner = i + 1; inner < it.end; ++inner) {
                const Script::Step& part = script_.steps[inner];
                text += indent + (inner > i + 1 ? "Meanwhile " : "") + line(part) + '\n';
                const bool is_reassigned = inner > i + 1 && part.variable != absent &&
                                           part.variable == script_.steps[i + 1].variable;
                if (part.traits().is_check || is_reassigned) unsayable();
            }
        }
    }

    std::string line(const Script::Step& it) {
        const std::string opening = condition(it.condition);
        if (it.agent != absent && !it.hearers.empty() && script_.informs(it, it.agent))
            return unsayable();
        switch (it.kind) {
            case StepKind::says: return name(it.agent) + ": " + claim(it.claim);
            case StepKind::announce: return "Narrator: " + claim(it.claim);
            case StepKind::aside: return "Aside: " + claim(it.claim);
            case StepKind::check: return "Check: " + claim(it.claim);
            case StepKind::repeat: return "Repeat " + std::to_string(it.times) + " times:";
            case StepKind::until: return "Repeat until " + claim(it.claim) + ':';
            case StepKind::reveals:
                return name(it.agent) + (only_says(it) ? " says " : " reveals ") + answer(it);
            case StepKind::learns: return opening + lesson(it.agent, it.clue, it.claim, it.sees);
            case StepKind::tells:
                return opening + name(it.agent) + " tells " + names(it.hearers) + ' ' + answer(it);
            case StepKind::shares:
                if (it.agent == absent)
                    return opening + names(it.hearers) + " share what they know";
                return opening + name(it.agent) + " tells " + names(it.hearers) + " all she knows";
            case StepKind::becomes:
                return opening + clues[script_.clue_of_variable(it.variable)] + " becomes " +
                       (it.claim != absent ? claim(it.claim) : clues[it.clue]);
            case StepKind::together: break;
        }
        return unsayable();
    }

    std::string supposed(Range steps) {
        const Script::Step& it = script_.supposed[steps.begin];
        if (steps.size() > 1 || it.condition != absent || it.sees) return unsayable();
        switch (it.kind) {
            case StepKind::says: return name(it.agent) + " said that " + claim(it.claim);
            case StepKind::announce: return "it were announced that " + claim(it.claim);
            case StepKind::reveals:
                return name(it.agent) + (only_says(it) ? " said " : " revealed ") + answer(it);
            case StepKind::learns: return name(it.agent) + " were told " + news(it.clue, it.claim);
            case StepKind::tells:
            case StepKind::shares:
            case StepKind::becomes:
            case StepKind::aside:
            case StepKind::check:
            case StepKind::together:
            case StepKind::repeat:
            case StepKind::until: break;
        }
        return unsayable();
    }

    std::string formula(const Script::Claim& it) {
        constexpr const char* signs[] = {"", " = ", " != ", " < ", " <= ", " > ", " >= "};
        const auto [factor, relation, other] = script_.clues[it.clue].formula;
        std::string words = std::to_string(factor) + " * " + claim(script_.members[it.group.begin]);
        if (script_.clues[it.clue].is_clause)
            words += signs[static_cast<int>(relation)] + std::to_string(other);
        if (it.group.size() > 1) words += " * " + claim(script_.members[it.group.begin + 1]);
        return words;
    }

    /// A count of facts is one value, and a file takes no part of that from the last step.
    std::string counted(const Script::Claim& it) {
        for (Index i = it.group.begin; i < it.group.end; ++i)
            if (uses(ClaimKind::just_before, script_.members[i])) return unsayable();
        std::string parts = claim(script_.members[it.group.begin]);
        for (Index i = it.group.begin + 1; i < it.group.end; ++i)
            parts += (i + 1 == it.group.end ? " and " : ", ") + claim(script_.members[i]);
        const std::string count = "(how many of " + parts + " are true)";
        return '(' + count + " >= " + std::to_string(it.least) + ") and (" + count +
               " <= " + std::to_string(it.most) + ')';
    }

    /// A file's tense covers all that is inside it, so there can be no other there.
    std::string past(const std::string& when, Index inner) {
        const bool has_tense =
            uses(ClaimKind::at_first, inner) || uses(ClaimKind::just_before, inner);
        return has_tense ? unsayable() : when + claim(inner);
    }

    std::string claim(Index number) { return '(' + bare(script_.claims[number]) + ')'; }

    std::string bare(const Script::Claim& it) {
        const bool is_pool = it.is_knowledge() && !it.group.empty();
        const std::string knows =
            is_pool ? "together " + names(it.group) + " know " : name(it.agent) + " knows ";
        switch (it.kind) {
            case ClaimKind::fact: return clues[it.clue];
            case ClaimKind::knows: return knows + "the whole answer";
            case ClaimKind::knows_value:
            case ClaimKind::knows_whether: return knows + news(it.clue, it.left);
            case ClaimKind::knows_that: return knows + "that " + claim(it.left);
            case ClaimKind::common_knowledge:
                return "it is common knowledge between " + names(it.group) + " that " +
                       claim(it.left);
            case ClaimKind::at_first: return past("at first ", it.left);
            case ClaimKind::just_before: return past("before the last step ", it.left);
            case ClaimKind::negation: return "not " + claim(it.left);
            case ClaimKind::both: return claim(it.left) + " and " + claim(it.right);
            case ClaimKind::either: return claim(it.left) + " or " + claim(it.right);
            case ClaimKind::implies: return "if " + claim(it.left) + ", then " + claim(it.right);
            case ClaimKind::count: return counted(it);
            case ClaimKind::possibilities:
                if (is_pool) break;
                return "how many possibilities " + name(it.agent) + " has" +
                       (it.left == absent ? "" : " for " + claim(it.left));
            case ClaimKind::reading: return it.group.empty() ? clues[it.clue] : formula(it);
            case ClaimKind::supposing:
                return "if " + supposed(it.steps) + ", then " + claim(it.left);
            case ClaimKind::believes: return name(it.agent) + " believes that " + claim(it.left);
            case ClaimKind::could_say:
                if (!has_rule_of_speech()) break;  // it would be the past of "can tell"
                return name(it.agent) + " could say that " + claim(it.left);
            case ClaimKind::would_say: return name(it.agent) + " would say that " + claim(it.left);
            case ClaimKind::headcount: break;
        }
        return unsayable();
    }

    [[nodiscard]] bool has_rule_of_speech() const {
        for (const Script::Habit& it : script_.habits)
            if (it.kind != HabitKind::assumes) return true;
        return false;
    }

    Script script_;
};

}  // namespace reference
