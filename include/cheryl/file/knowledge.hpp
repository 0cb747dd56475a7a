// The grammar of what is said of people: any subject, with any verb, in any tense, of any object.
#pragma once

#include <cheryl/file/predicates.hpp>

namespace cheryl::detail::file {

/// What the lines before this one leave for it to refer to.
struct Memory {
    Index line = absent;      // the statement just above, if all heard it
    Index own = absent;       // the last that the last speaker said of their own knowledge
    Index question = absent;  // a node
    Index object = absent;    // of the last speech's last verb, unless that was the whole world
};

class KnowledgeReader : public PredicateReader {
public:
    using PredicateReader::PredicateReader;

    Memory memory;

    constexpr void begin_claims(const Setting& given) {
        setting = given;
        verbs_ = 0;
        last_verb_had_object_ = after_known_value_ = answered_ = false;
    }

    constexpr Index claim(Level level = Level::speech) {
        const Index node = read(level);
        need(node, Type::truth);
        return node;
    }

    /// The object of the last verb that was read, as `Memory::object` wants it.
    constexpr Index last_object() {
        return verbs_ == 0 || topic_ == absent || is_whole(topic_) ? absent : topic_;
    }

protected:
    ~KnowledgeReader() = default;

    /// One person, or so many of several.
    struct Subject {
        Person one = no_one;
        List<Person> group{};
        Quantity quantity{};
        Index filter = absent;  // "whose hat is red"
        bool named = true;      // unlike a pronoun
        bool everyone = false;
    };

    bool after_known_value_ = false;
    bool answered_ = false;  // the line has said yes or no to the question

    constexpr virtual Index climb(const Token& first, Index left, Level level) = 0;

    [[nodiscard]] constexpr bool at_end_of_claim() const {
        return at_end() ||
               peek().is_any({",", "but", ".", "!", ")", "and", "or", "then", ";", ":"}) ||
               peek().is_free({"iff", "xor"}) || (peek().name == absent && sees(joints) > 0) ||
               sees("if and only if") > 0;
    }

    [[nodiscard]] constexpr bool at_person(Index ahead = 0) const {
        const Token& token = peek(ahead);
        if (peek(ahead + 1).is("'s")) return false;
        if (token.is("i") && token.name != absent && !is_person(token))
            return peek(ahead + 1).is_any(know_verbs) || peek(ahead + 1).is_any(helper_verbs) ||
                   peek(ahead + 1).is_any({"can", "can't", "cannot", "have", "am"});
        return is_person(token) || token.is_free({"i", "you", "he", "she", "they"});
    }

    constexpr Person person() {
        const Token token = peek();
        if (!at_person() && !token.is_free({"me"})) unknown(token.source, "");
        take();
        if (!is_person(token)) return person_of(token);
        const Index field = meaning(token).field;
        if (field != absent && text(token.source) != recipe.spelling(token.name))
            fail(token.source, quote(token.source),
                 " could be the agent or the field; spell it as one of them is");
        return token.name;
    }

    /// "us", "you", "them" or "Ann, Ben and Cid". False, with nothing taken, if it is none of
    /// those.
    constexpr bool group(Subject& who) {
        const Token first = peek();
        const bool plural_noun =
            first.is_free({"people", "agents", "players", "logicians", "children"}) ||
            (recipe.crowd != absent && first.name == tree.people[0]);
        if (first.is_free({"us", "we", "them"}) || plural_noun ||
            (first.is_free({"you"}) && !peek(1).is_any({"and", "nor", "or"}))) {
            take();
            if (count_in(peek()) > 1) take();  // "you two"
            if (first.is_any({"you", "them"}) && setting.has_speaker)
                who.quantity.except = the_speaker;
            who.group = tree.people;
            return true;
        }
        if (!at_person()) return false;
        for (bool last = false; ok();) {
            const Token name = peek();
            if (const Person found = person(); who.group.contains(found))
                fail(name.source, quote(name.source), " is named twice");
            else
                who.group.push(found);
            if (last) break;
            const bool comma = peek().is(",");
            last = peek(comma ? 1 : 0).is_any({"and", "or", "nor"});
            if (last && peek(comma ? 1 : 0).is("or") && who.quantity.all) who.quantity = {1};
            if (!comma && !last) expected("a list of people, such as 'Ann, Ben and Cid'");
            next += ok() ? (comma ? 1U : 0U) + (last ? 1U : 0U) : 0;
        }
        return true;
    }

    /// "everyone", "nobody else", "someone whose hat is red".
    constexpr bool anyone(Subject& who) {
        if (match("everyone/everybody")) {
            who.everyone = who.quantity.all = true;
        } else if (match("someone/somebody/anyone/anybody")) {
            who.quantity.least = 1;
        } else if (match("nobody") || match("no one")) {
            who.quantity.most = 0;
        } else {
            return false;
        }
        who.group = tree.people;
        if (accept("else"))
            who.quantity.except = setting.subjects > 0
                                      ? setting.they
                                      : person_of(Token{Token::word, peek().source, "me"});
        return true;
    }

    /// Reads the rest of a claim about a subject.
    constexpr Index about(Subject who, Index start, Type type = Type::truth) {
        const Token first = tokens[start];
        const Setting outer = setting;
        const bool several = who.one == no_one;
        if (several && who.group.empty())
            fail(since(first), quote(since(first)), " is nobody: no agent has been told anything");
        const Person each = several ? bound(setting.bindings++) : who.one;
        if (several || who.named) {
            setting.they = each;
            setting.each = several ? each : setting.each;
            ++setting.subjects;
        }
        if (several && sees("whose") > 0) {
            const Token whose = take();
            if (noun_at(0) == absent) expected("a thing that they have, as in 'whose hat is red'");
            const Index owned_thing = thing(each, meaning(take()).noun, since(whose));
            if (!at_predicate()) expected("a verb, as in 'whose hat is red'");
            who.filter = predicate(whose, owned_thing);
        } else if (several && match("who/with")) {
            who.filter = tokens[next - 1].is("with") ? having(first, each)
                                                     : verb_phrase(each, next, false).claim;
        }
        if (several && who.quantity.all) match("both/all/each");
        const Said said = verb_phrase(each, start, who.everyone);
        setting = outer;
        Index result = said.claim;
        if (several) {
            Node node{NodeKind::people, type, span(first), result, who.filter, each};
            node.parts = tree.store(who.group);
            node.quantity = who.quantity;
            node.open = true;
            node.has_you = who.group.contains(the_hearer);
            result = add(node);
            if (type == Type::number) need_plain(result);
        }
        return said.might ? speaker_finds(true, result, span(first)) : result;
    }

    /// "together Ann and Ben know ...".
    constexpr Index pooled(const Subject& who, Index start) {
        if (who.quantity.except != no_one || recipe.crowd != absent)
            fail(span(tokens[start]),
                 "name those who pool their clues, as in 'together Ann and Ben know'");
        pool_ = tree.store(who.group);
        const Said said = verb_phrase(no_one, start, false);
        if (at(said.claim).plain)
            fail(span(tokens[start]),
                 "only knowledge can be pooled, as in 'together Ann and Ben know x'");
        return said.might ? speaker_finds(true, said.claim, span(tokens[start])) : said.claim;
    }

    /// After "it is".
    constexpr Index common_knowledge(Index start, bool past, bool negated) {
        Subject who{no_one, tree.people};
        if (match("between/among/amongst/to/for") && !match("everyone") &&
            !(who.group = {}, group(who)))
            expected("a list of people");
        if (who.quantity.except != no_one)
            fail(since(tokens[start]), "name those who have this in common");
        const Index verb_end = next;
        expect("that", "that");
        if (recipe.agents.empty())
            fail(span(tokens[start]), "there are no agents to have common knowledge");
        Node node{NodeKind::knowledge, Type::truth, {}, claim(Level::conditional), absent, no_one};
        node.knowing = ClaimKind::common_knowledge;
        node.parts = tree.store(who.group);
        for (const Person member : who.group) node.open = node.open || member < 0;
        return finish(node, past, negated, {start, verb_end});
    }

    /// "So do I", "Me neither", "Nor does Ben", or `absent`.
    constexpr Index echo() {
        const Token first = peek();
        const Index start = next;
        bool negative = first.is_any({"neither", "nor"});
        const HelperVerb* helper = nullptr;
        Person who = no_one;
        if (first.is_any({"so", "neither", "nor"}) && !is_person(first)) {
            take();
            helper = match_any(helpers);
            if (at_person() || peek().is_any({"i", "me"}))
                who = peek().is_any({"i", "me"}) ? person_of(take()) : person();
            if (helper == nullptr && (!negative || who != the_speaker)) who = no_one;
        } else if (first.is_free({"me"}) || match("same here")) {
            next = start + (first.is("me") ? 1 : 2);
            negative = accept("neither") || (peek().moods & mood::either) != 0;
            who = person_of(Token{Token::word, first.source, "me"});
        }
        if (who == no_one || !at_end_of_claim()) return next = start, absent;
        return echoed(who, first.is("same") ? is_denial(memory.own) : negative, helper,
                      span(first));
    }

    /// The last thing in a speech that is about its speaker's own knowledge, or `absent`.
    constexpr Index own_claim(Index node) {
        const Node it = at(node);
        if (it.kind == NodeKind::operation && it.op == ExprKind::both) {
            const Index later = own_claim(it.right);
            return later != absent ? later : own_claim(it.left);
        }
        if (it.kind == NodeKind::echo) return it.value == the_speaker ? it.left : absent;
        Index core = node;
        while (at(core).kind == NodeKind::past ||
               (at(core).kind == NodeKind::operation && at(core).op == ExprKind::negation))
            core = at(core).left;
        return at(core).kind == NodeKind::knowledge && at(core).value == the_speaker &&
                       !at(core).modal
                   ? node
                   : absent;
    }

private:
    struct Said {
        Index claim;
        bool might = false;
    };

    constexpr bool is_denial(Index node) {
        bool denies = false;
        for (; node != absent && at(node).kind != NodeKind::knowledge; node = at(node).left)
            denies = denies != (at(node).kind == NodeKind::operation);
        return denies;
    }

    constexpr Index echoed(Person who, bool negative, const HelperVerb* helper, Range source) {
        if (memory.own == absent) {
            fail(source, quote(source),
                 " has nothing to repeat, as the speech before it says nothing of its speaker's "
                 "knowledge; write 'I know ...' in full");
            return constant(1, source, Type::truth);
        }
        const Node said = at(memory.own);
        if (negative != is_denial(memory.own) ||
            (helper != nullptr && helper->past != (said.kind == NodeKind::past)))
            fail(source, quote(source), " does not agree with ", quote(said.source),
                 "; write \"I know\" or \"I don't know\" in full");
        if (said.has_you)
            fail(source, "it is unclear who 'you' is when ", quote(said.source),
                 " is repeated; write it in full");
        ++verbs_;
        return add_about(who, {NodeKind::echo, Type::truth, source, memory.own});
    }

    constexpr Said verb_phrase(Person who, Index start, bool everyone) {
        const Token first = tokens[start];
        const HelperVerb* helper = match_any(helpers);
        const bool might = helper != nullptr && helper->kind == Helper::might;
        bool past = helper != nullptr && helper->past;
        bool negated = helper != nullptr && (helper->negated || accept_any({"not", "never"}));
        Helper kind = helper == nullptr ? Helper::plain : helper->kind;
        if (might && accept_any({"be", "have"}))
            kind = tokens[next - 1].is("be") ? Helper::be : Helper::have;
        if (kind == Helper::plain && helper != nullptr && accept("have")) kind = Helper::have;
        if (kind == Helper::be && sees("able/unable to") > 0) {
            negated = negated != take().is("unable");
            take();
            kind = Helper::can;
        }
        if (everyone && negated && !might)
            fail(since(first), quote(since(first)),
                 " could mean nobody, or not everyone; write 'nobody' or 'not everyone'");

        const Token verb = peek();
        bool knows =
            accept_any(know_verbs) || (kind == Helper::can && match_any(can_know) != nullptr) ||
            ((kind == Helper::have || helper == nullptr) && match_any(have_known) != nullptr) ||
            (kind == Helper::be && match(be_sure));
        if (!knows && ((kind == Helper::be && match(be_unsure)) ||
                       (kind == Helper::have && match_any(no_idea) != nullptr)))
            knows = true, negated = !negated;
        if (!knows && kind == Helper::have && negated) knows = match("any/a? idea/clue of/about?");
        past = past || verb.is("knew");
        if (kind == Helper::can && past && !negated && verb.is("know"))
            fail(since(first), quote(since(first)),
                 " could be the past or a possibility; write 'knew' or 'might know'");

        Index result = absent;
        if (knows || (helper != nullptr && at_end_of_claim() && kind != Helper::have)) {
            result = knowing(who, start, past, negated, knows ? nullptr : helper);
        } else if (match(holding) || kind == Helper::have || kind == Helper::be) {
            result = having(first, who);
            result = negated_if(negated, result, span(first));
        } else {
            expected("a verb such as \"knows\", \"doesn't know\", \"can tell\" or \"holds\"",
                     "know knows knew don't doesn't didn't");
            return {constant(0, first.source, Type::truth)};
        }
        return {kind == Helper::must ? speaker_finds(false, result, span(first)) : result, might};
    }

    /// "holds 3", "has a red hat", "is muddy".
    constexpr Index having(const Token& first, Person who) {
        const Token word = peek();
        const Index start = next;
        Index result = absent;
        if (word.is_any({"a", "an"}) && peek(1).kind != Token::end) take();
        if (const Index before_noun = next; noun_at(1) != absent && meaning(peek()).word_of != 0 &&
                                            (meaning(peek()).word_of & tree.hands) == 0) {
            const Index owned_thing = thing(who, noun_at(1), peek(1).source);
            result = complement(first, owned_thing);
            next = before_noun + 2;
        } else if (tree.hands != 0) {
            next = start;
            const Index hand = operation(ExprKind::cards, Type::number,
                                         thing(who, tree.hand, first.source), absent, {});
            result = operation(ExprKind::within, Type::truth, card(), hand, span(first));
        } else {
            Index noun = noun_at(0) != absent ? meaning(take()).noun : absent;
            for (const Possession& it : tree.possessions)
                if (noun == absent && (at(it.node).fields & meaning(peek()).word_of) != 0)
                    noun = it.noun;
            if (noun == absent &&
                (tree.possessions.empty() ||
                 (word.name == absent && word.kind == Token::word && word.source.size() > 5)))
                expected("what is known, as in 'is sure of x', or a value, as in 'has a red hat'");
            const Index owned_thing = thing(who, noun != absent ? noun : only_noun(word),
                                            {first.source.begin, tokens[next - 1].source.end});
            result = complement(first, owned_thing);
            if (noun_at(0) != absent) take();  // "has an even number"
        }
        at(result).source = span(first);
        return result;
    }

    /// The object of a verb of knowing. `elided` is the helper of "now I do", which has no verb.
    constexpr Index knowing(Person who, Index start, bool past, bool negated,
                            const HelperVerb* elided) {
        const Range words = span(tokens[start]);
        const Index verb_end = next;
        Node node{NodeKind::knowledge, Type::truth, {}, absent, absent, who};
        node.knowing = ClaimKind::knows;
        if (who == no_one) node.parts = pool_;
        if (elided != nullptr && who == the_speaker && memory.question != absent && verbs_ == 0) {
            ++verbs_;
            return negated_if(negated, memory.question, words);
        }
        if (elided != nullptr &&
            (last_verb_had_object_ ||
             (verbs_ == 0 && memory.object != absent && elided->kind != Helper::plain)))
            fail(words, quote(words),
                 " could mean what was just named, or the whole answer; say what is known");
        if (elided != nullptr && verbs_ == 0 && memory.object != absent)
            warn(words, quote(words),
                 " is about the whole answer, as 'I know' is; for what was just named, write 'I ",
                 negated ? "don't " : "", "know ",
                 at(memory.object).type == Type::truth ? "whether " : "",
                 text(at(memory.object).source), "'");
        if (!past && who == the_speaker && negated && peek().is("that") &&
            (peek(1).moods & mood::either) != 0 && peek(1).kind == Token::end &&
            memory.object != absent && !at(memory.object).has_me)
            return take(), echoed(who, true, nullptr, span(tokens[start]));

        const bool pronoun = tokens[next - 1].is("out") && tokens[next - 2].is_any({"it", "them"});
        if (pronoun) next -= 2;
        if (sees("exactly/precisely") > 0 && count_in(peek(1)) < 0) take();
        const bool has_object = !at_end_of_claim();
        if (!has_object && elided == nullptr && doubter_ == who && topic_ != absent && verbs_ > 0)
            warn(words, quote(words), " is about the whole answer; for what was just named, add ",
                 quote(at(topic_).source));
        last_verb_had_object_ = has_object;
        setting.past += past ? 1 : 0;
        if (has_object) object(node, past);
        setting.past -= past ? 1 : 0;
        if (has_object && node.left == absent) last_verb_had_object_ = false;
        if (peek().is_free({"out"})) take();
        ++verbs_;
        if (node.knowing != ClaimKind::knows_that) topic_ = node.left;
        doubter_ = past && negated && node.knowing == ClaimKind::knows_value ? who : a_stranger;
        after_known_value_ = after_known_value_ || node.knowing == ClaimKind::knows_value;
        return finish(node, past, negated, {start, verb_end});
    }

    constexpr void object(Node& node, bool past) {
        if (peek().is("if"))
            fail(peek().source, "'know if' is unclear; write 'know whether', or 'know that if'");
        const Token first = peek();
        node.knowing = accept("whether") ? ClaimKind::knows_whether : ClaimKind::knows_that;
        if (node.knowing == ClaimKind::knows_whether || accept("that")) {
            if (node.knowing == ClaimKind::knows_whether) match("or not");
            node.left = first.is("that") && at_end_of_claim() ? line_before(first, past)
                                                              : read(Level::conditional);
            need(node.left, Type::truth);
            match("or not");
        } else if (first.is_free({"what", "which", "when", "who", "where"})) {
            node.left = asked();
        } else {  // a value, or the start of a claim whose "that" was left out
            node.left = read(Level::comparison);
            if (at(node.left).type == Type::truth)
                node.left = climb(first, node.left, Level::conditional);
        }
        if (at(node.left).type == Type::truth) return warn_of_reach(node, first);
        need_value(node.left, true);
        need_plain(node.left);
        node.knowing = is_whole(node.left) ? ClaimKind::knows : ClaimKind::knows_value;
        if (node.knowing == ClaimKind::knows) node.left = absent;
    }

    /// "what x is", "which card it is", "what colour my hat is", "what I hold".
    constexpr Index asked() {
        const Token first = take();
        const Index noun = noun_at(0);
        const bool lead = (noun != absent || sees(attribute) == 1) &&
                          !peek(1).is_any({"is", "are", "was", "were", "it", "of"});
        if (lead && !at_person(1) && (peek(1).kind == Token::end || peek(1).kind == Token::symbol))
            return read(Level::sum);
        if (lead) take();
        if (at_person()) {
            const Person owner = person();
            match("am/is/are");
            if (!match(holding) && !match("have/has/had")) expected("'has' or 'holds'");
            return thing(owner, noun != absent ? noun : only_noun(first), span(first));
        }
        const bool inverted = accept_any({"is", "are"});
        const Index found = read(Level::sum);
        accept_any({"it", "they"});
        if (!accept_any({"is", "are", "was", "were"}) && !inverted && !first.is("which"))
            expected("'is', as in 'I know what x is'");
        return found;
    }

    /// "I knew that."
    constexpr Index line_before(const Token& that, bool past) {
        if (!past || memory.line == absent) {
            fail(that.source,
                 past ? "'that' has no line just above it to stand for"
                      : "'that' alone is unclear in the present",
                 "; write 'I knew that CLAIM' or 'I know that CLAIM' in full");
            return constant(1, that.source, Type::truth);
        }
        return add({NodeKind::quotation, Type::truth, that.source,
                    tree.statements[memory.line].node, absent, memory.line});
    }

    /// English often ends a "that" sooner than the format does.
    constexpr void warn_of_reach(const Node& node, const Token& first) {
        const Node it = at(node.left);
        const bool joined =
            is_bare(node.left, ExprKind::both) || is_bare(node.left, ExprKind::either);
        const bool spelled = first.is_any({"that", "whether"});
        if ((is_bare(node.left, ExprKind::equal) || is_bare(node.left, ExprKind::unequal)) &&
            at(it.left).type == Type::truth && !at(it.right).plain)
            fail(it.source, "it is unclear whether ", quote(at(it.right).source),
                 " is part of what is known; put brackets around one claim or around both");
        if (joined && !at(it.right).plain && (!spelled || at(it.left).plain)) {
            warn(at(it.right).source, quote(at(it.right).source),
                 " is read as part of what is known; write 'that (", text(it.source),
                 ")' for that, or end the first claim with parentheses or a comma");
        } else if (node.knowing == ClaimKind::knows_whether &&
                   is_bare(node.left, ExprKind::either)) {
            warn(it.source,
                 "this asks whether at least one of the two holds, and not which; write 'whether (",
                 text(it.source),
                 ")' for that, or a 'whether' for each, or name the value, as in 'I know x'");
        }
    }

    /// Wraps a claim of knowledge in its negation and its tense. `head` is its subject and verb.
    constexpr Index finish(Node node, bool past, bool negated, Range head) {
        const Range source = node.source = span(tokens[head.begin]);
        const Index result = negated_if(negated, add_about(node.value, node), source);
        if (!ok()) return result;

        // The verb takes up the moods of its clause.
        unsigned moods = tokens[next].moods;
        for (Index i = head.begin; i <= head.end; ++i) moods |= tokens[i].moods;
        const bool earlier =
            past || (setting.past == 0 && (moods & (mood::at_first | mood::just_before)) != 0);
        for (Index i = head.begin; i <= next && earlier; ++i) tokens[i].moods &= mood::either;
        if ((moods & mood::just_before) != 0 && setting.past > 0)
            fail(source,
                 "it is unclear which verb 'before you said that' belongs to; put it at the start "
                 "of the claim");
        if (!earlier && setting.past == 0 && (moods & mood::earlier) != 0)
            fail(source, quote(source),
                 " is in the present, but speaks of before; write \"knew\" or \"didn't know\"");
        if (!earlier && setting.past == 0 && (moods & mood::originally) != 0)
            warn(source, quote(source),
                 " is read in the present, in spite of 'originally'; for the past, write \"didn't "
                 "know\" or \"knew\"");
        if (!past && setting.past > 0 && (moods & mood::now) != 0)
            warn(source, quote(source),
                 " is inside a claim about the past, in spite of 'now'; for the present, put a "
                 "comma before it or its 'and'");
        if (!earlier) return result;
        Node tense{NodeKind::past, Type::truth, source, result};
        tense.knowing =
            (moods & mood::just_before) != 0 ? ClaimKind::just_before : ClaimKind::at_first;
        return add(tense);
    }

    static constexpr Person a_stranger = INT64_MAX;

    Person doubter_ = a_stranger;  // who, by the last verb, did not know some value
    Range pool_{};
    Index verbs_ = 0;  // that this line has had
    bool last_verb_had_object_ = false;
};

}  // namespace cheryl::detail::file
