// The lines of the dialogue: who is told what, and who says what.
#pragma once

#include <cheryl/file/name_lines.hpp>
#include <cheryl/file/people.hpp>

#include <cstdint>

namespace cheryl::detail::file {

class StepReader {
public:
    constexpr explicit StepReader(ClaimReader& in) : in_{in}, tree_{in.tree} {}

    [[nodiscard]] constexpr bool begun() const { return begun_; }

    constexpr void read(Range line) {
        line_ = {StepKind::says, line};
        line_.meanwhile = in_.accept("meanwhile");
        if (line_.meanwhile) in_.accept(",");
        if (line_.meanwhile && (!joinable_ || in_.peek().is("check")))
            in_.fail(line,
                     "'Meanwhile' joins a step to the one on the line above, and cannot here");
        if (const Index gap = in_.peek(1).is(",") ? 2 : 1;
            begun_ ? in_.peek().is_free({"then", "next", "later", "finally"}) &&
                         in_.peek(gap).kind == Token::word
                   : in_.peek().is("then"))
            in_.next += gap;

        const Token first = in_.peek();
        if (first.is_any({"narrator", "aside", "check"})) {
            in_.take();
            in_.expect(":", ":");
            narration(first.is("narrator") ? StepKind::announce
                      : first.is("aside")  ? StepKind::aside
                                           : StepKind::check,
                      {});
        } else if (first.is("question") && !in_.is_person(first) && in_.peek(1).is(":")) {
            question();
        } else {
            headed_by(take_names(in_));
        }
        in_.expect_end();
    }

    /// Steps that are read before `end_repeat` belong to this one. `goal` is a claim, or `absent`.
    constexpr Index begin_repeat(Range line, Number times, Index goal) {
        line_ = {goal == absent ? StepKind::repeat : StepKind::until, line, goal};
        if (times > limit::steps) too_many_steps();
        rounds_.push(rounds() * static_cast<std::uint64_t>(times > 0 ? times : 1));
        if (rounds() > limit::steps) too_many_steps();
        line_.times = static_cast<Index>(times);
        begun_ = moved_ = true;
        joinable_ = false;
        in_.memory.line = in_.memory.own = absent;  // they would differ from round to round
        return tree_.statements.push(line_);
    }

    constexpr void end_repeat(Index repeat) {
        tree_.statements[repeat].end = tree_.statements.size();
        rounds_.shrink_to(rounds_.size() - 1);
        joinable_ = false;
    }

private:
    /// What a line does follows from the words after its names.
    constexpr void headed_by(const List<Name>& names) {
        if (!in_.ok()) return;
        const Token verb = in_.peek();
        if (names.size() == 1 && in_.accept("'s")) return read_possession(in_, names[0]);
        if (names.size() == 1 && in_.match("is narrator")) return read_narrator(in_, names[0]);
        in_.match("each/both/all");
        if (in_.match_any(being_told) != nullptr ||
            (!begun_ && !in_.peek(1).is("that") && in_.match("knows/know")))
            return telling(names);

        const bool says = in_.match(saying) || in_.match("tells/tell everyone/everybody/all");
        const bool reveals = !says && in_.match(revealing);
        if (in_.accept("to") && !in_.match("everyone/everybody/all"))
            line_.hearer = known_person(take_name(in_));
        const bool colon = in_.accept(":") || (says && (in_.accept(",") || in_.accept("that")));
        if (!colon && !says && !reveals) {
            if (!in_.is_person(in_.tokens[names[0].tokens.begin]) && !is_everyone(names) &&
                !in_.peek(1).is("told") && !in_.hint_for(names[0].source, openers).empty())
                unknown_subject(names[0]);
            return in_.expected(
                verb.is_any(know_verbs)
                    ? "a speaker, as in 'Narrator: Ann knows x' or 'Check: Ann knows x'"
                    : "':', 'is told', 'sees', 'says whether' or 'reveals'",
                "is sees are says reveals");
        }
        const List<Person> who = people_of(names, false);
        if (!in_.ok()) return;
        if (reveals || (!colon && (in_.peek().is("whether") ||
                                   verb.is_any({"announces", "announce", "tells"}))))
            return revelation(who);
        if (who.size() > 1 || !tree_.meanings[static_cast<Index>(who[0])].narrator)
            return speech(who);
        narration(StepKind::announce, who);
    }

    [[nodiscard]] constexpr bool is_everyone(const List<Name>& names) const {
        const Token& first = in_.tokens[names[0].tokens.begin];
        if (names.size() > 1 || names[0].tokens.size() > 1) return false;
        if (first.is("everyone") || (in_.recipe.crowd != absent && first.name == tree_.people[0]))
            return true;
        // In a plain telling, these words have always introduced an agent.
        bool plain_telling = !begun_;
        for (const Token& token : in_.tokens)
            plain_telling =
                plain_telling && !token.is_free({":", "'s", "their", "his", "her", "own", "other",
                                                 "says", "say", "reveals"});
        return first.is_free({"everybody", "each", "both", "all", "they"}) && !plain_telling;
    }

    constexpr List<Person> people_of(const List<Name>& names, bool may_be_new) {
        List<Person> people;
        if (is_everyone(names)) {
            if (tree_.people.empty())
                in_.fail(names[0].source, "'Everyone' is nobody: no agent has been told anything");
            return tree_.people;
        }
        for (const Name& name : names) {
            const Token& first = in_.tokens[name.tokens.begin];
            if (may_be_new && first.is_free({"everybody", "each", "both", "all"}) &&
                name.tokens.size() == 1)
                in_.warn(
                    name.source, in_.quote(name.source),
                    " is taken as the name of one new agent; for all of them, write 'Everyone'");
            if (may_be_new) {
                introduce(in_, name, people);
                continue;
            }
            const Person person = known_person(name);
            if (people.contains(person))
                in_.fail(name.source, in_.quote(name.source), " is named twice");
            if (in_.ok() && in_.meaning(first).agent == absent &&
                !(in_.meaning(first).narrator && names.size() == 1))
                unknown_subject(name);
            people.push(person);
        }
        return people;
    }

    constexpr Person known_person(const Name& name) {
        const Token& first = in_.tokens[name.tokens.begin];
        if (name.tokens.size() > 1 || !in_.meaning(first).person) unknown_subject(name);
        return first.name;
    }

    static constexpr std::string_view openers =
        "Format Title Dates Table Let Given Everyone Meanwhile Narrator Aside Check Repeat Answer "
        "Question Search";

    constexpr void unknown_subject(const Name& name) {
        in_.unknown(name.source, openers,
                    "; an agent must be told something, or nothing, before the first step, and a "
                    "narrator needs a line such as 'Cheryl is the narrator.'");
    }

    /// The pronouns of a line that these people speak.
    [[nodiscard]] constexpr Setting spoken() const {
        return {true, line_.hearer != no_one || tree_.people.size() == 2 ? the_hearer : no_one};
    }

    /// And of one that is about them, where "their" is each in turn.
    static constexpr Setting reported() { return {false, no_one, the_speaker, the_speaker, 1}; }

    constexpr void narration(StepKind kind, const List<Person>& narrator) {
        in_.begin_claims({!narrator.empty(), line_.hearer != no_one ? the_hearer : no_one});
        line_.kind = kind;
        line_.node = in_.claim();
        in_.check_moods(line_.node);
        const Index place = add(narrator);
        if (kind != StepKind::check) in_.memory.line = kind == StepKind::announce ? place : absent;
    }

    constexpr void speech(const List<Person>& speakers) {
        in_.begin_claims(spoken());
        line_.node = in_.claim();
        in_.check_moods(line_.node);
        if (!in_.ok()) return;
        in_.memory = {add(speakers), in_.own_claim(line_.node), in_.memory.question,
                      in_.last_object()};
    }

    /// "do you know x?" is "you do know x", with the helper put wherever it makes sense.
    constexpr void question() {
        if (!in_.ok()) return;
        const Index start = in_.next + 2;
        in_.next = start;
        in_.memory.question = absent;
        const HelperVerb* const helper = in_.match_any(helpers);
        if (helper != nullptr && helper->negated)
            return in_.fail(in_.tokens[start].source,
                            "'yes' to this is unclear; ask it without 'not'");
        const Range words{in_.tokens[start].source.begin, in_.tokens.back().source.end};
        for (Index place = start;; ++place) {
            const bool moves =
                helper != nullptr && place + 2 < in_.tokens.size() && place < start + 12;
            if (moves) std::swap(in_.tokens[place], in_.tokens[place + 1]);
            in_.retry_from(start);
            in_.begin_claims({false, the_speaker});
            const Index node = in_.claim(Level::conditional);
            if (in_.ok() && in_.at_end())
                return in_.at(in_.memory.question = node).source = words, void();
            if (!moves) break;
        }
        in_.retry_from(start);
        in_.fail(words, in_.quote(words),
                 " is not understood; the nearest forms are 'do you know your hat?', 'can you tell "
                 "whether x is even?' and 'is x even?'");
    }

    constexpr void telling(const List<Name>& names) {
        const List<Person> who = people_of(names, !begun_);
        if (in_.peek().is("that"))
            in_.fail(
                in_.peek().source,
                "write 'told whether' for a private clue, or 'Narrator:' for news that all hear");
        line_.kind = StepKind::learns;
        line_.node = in_.accept("nothing") ? in_.tuple({}, {}) : clues();
        line_.is_step = begun_ || !in_.at(line_.node).plain;
        if (begun_ && !moved_)
            in_.warn(line_.source,
                     "the 'Check' above makes this line a step, so its clue is not held at the "
                     "start; to hold it from the start, move it above the 'Check'");
        add(who);
        in_.memory.line = absent;
    }

    constexpr void revelation(const List<Person>& who) {
        line_.kind = StepKind::reveals;
        line_.node = clues();
        add(who);
        in_.memory.line = in_.memory.own = absent;
    }

    /// Values, and claims after "whether".
    constexpr Index clues() {
        const Token first = in_.peek();
        List<Index> items;
        in_.match("only");
        do {
            in_.begin_claims(reported());
            if (in_.accept("whether")) {
                in_.match("or not");
                items.push(in_.claim(Level::conditional));
                in_.match("or not");
            } else {
                in_.need_value(items[items.push(in_.read(Level::comparison))], true);
            }
        } while (in_.list_goes_on());
        return in_.tuple(items, in_.since(first));
    }

    constexpr Index add(const List<Person>& who) {
        line_.who = tree_.store(who);
        line_.end = tree_.statements.size() + 1;
        if (line_.is_step) {
            begun_ = true;
            joinable_ = line_.kind != StepKind::check;
            moved_ = moved_ || joinable_;
            if (!line_.meanwhile && (steps_ += rounds()) > limit::steps) too_many_steps();
        }
        return tree_.statements.push(line_);
    }

    [[nodiscard]] constexpr std::uint64_t rounds() const {
        return rounds_.empty() ? 1 : rounds_.back();
    }

    constexpr void too_many_steps() {
        in_.fail(line_.source, "more than the limit of ", limit::steps, " steps");
    }

    ClaimReader& in_;
    Tree& tree_;
    Statement line_;
    bool begun_ = false;
    bool moved_ = false;          // there has been a step that is no check
    bool joinable_ = false;       // a "Meanwhile" can follow the line above
    List<std::uint64_t> rounds_;  // how often a step runs, inside each open Repeat
    std::uint64_t steps_ = 0;
};

}  // namespace cheryl::detail::file
