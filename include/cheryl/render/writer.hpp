// Sets findings on a page: which make a heading, which share a paragraph, and which are a list.
#pragma once

#include <cheryl/render/sentences/eliminations.hpp>
#include <cheryl/render/sentences/events.hpp>
#include <cheryl/render/sentences/frame.hpp>
#include <cheryl/render/sentences/replies.hpp>
#include <cheryl/render/sentences/story.hpp>
#include <cheryl/render/statement.hpp>

#include <utility>

namespace cheryl::detail::render {

class Writer : public argument::Listener {
public:
    constexpr Writer(const Record& record, Format format)
        : record_{record}, terms_{record}, page_{out_, format} {}

    /// Gives up all that it has heard. That ends in a blank line, so that more can follow.
    constexpr String take_text() {
        end_block();
        return std::move(out_);
    }

    /// For what is not a sentence, such as a grid.
    constexpr Page& page() {
        end_block();
        return page_;
    }

    constexpr void hear(const argument::Start& it) override {
        constexpr Index most_premises = 12;
        constexpr Index longest_premise = 400;
        const Script& script = terms_.script;
        for (Index i = 0; i < script.premises.size() && i < most_premises; ++i)
            item(clipped(as_typed(script, script.premises[i]), longest_premise));
        if (script.premises.size() > most_premises) item(String::of("And so on."));
        add(sentence(terms_, it));
        add(cast(terms_));
        end_block();
    }

    constexpr void hear(const argument::Step& it) override {
        page().heading(headline(terms_.script, it));
    }

    constexpr void hear(const argument::Loop& it) override {
        alone(statement(terms_.script, terms_.script.steps[it.step]));
    }

    constexpr void hear(const argument::Thinned& it) override {
        add(sentence(terms_, it));
        examples_follow_ = it.fallen.count > 1;
    }

    constexpr void hear(const argument::RuledOut& it) override {
        if (examples_follow_) add(String::of("For example:"));
        examples_follow_ = false;
        item(sentence(terms_, it));
    }

    constexpr void hear(const argument::Narrowed& it) override { add(sentence(terms_, it)); }
    constexpr void hear(const argument::Confined& it) override { add(sentence(terms_, it)); }
    constexpr void hear(const argument::Sharpened& it) override { add(sentence(terms_, it)); }
    constexpr void hear(const argument::Answered& it) override { add(sentence(terms_, it)); }
    constexpr void hear(const argument::Conditional& it) override { add(sentence(terms_, it)); }
    constexpr void hear(const argument::Excluded& it) override { add(sentence(terms_, it)); }
    constexpr void hear(const argument::Became& it) override { add(sentence(terms_, it)); }

    constexpr void hear(const Speech& it) override {
        end_block();
        for (const Speech::Branch& branch : it.branches) item(sentence(terms_, it, branch));
        alone(sentence(terms_, it));
        examples_follow_ = !it.examples.empty();
    }

    /// A list that is long in words becomes a table at the start, and later only a number.
    constexpr void hear(const argument::Standing& it) override {
        constexpr Index longest = 480;
        const String words = sentence(terms_, it);
        if (words.size() <= longest || terms_.words.is_spelled())
            alone(words);
        else if (it.moment == 0)
            page().table(table_of(terms_.words, it.shown.first));
        else
            alone(sentence(terms_, argument::Standing{it.moment, {it.shown.count}, it.open}));
    }

    constexpr void hear(const argument::Checked& it) override {
        const String check = statement(terms_.script, terms_.script.steps[it.step]);
        if (is_folded_)
            alone(String::of("After step ", it.moment, ". ", check));
        else
            alone(check);
        item(sentence(terms_, it));
    }

    constexpr void hear(const argument::Pattern& it) override {
        fold(it.moments, String::of("The same is said for ", it.rounds, " more rounds."));
        add(sentence(terms_, it));
    }

    constexpr void hear(const argument::Lull& it) override {
        fold(it.moments, String::of("The same is said again, for ", it.moments.size(), " steps."));
        add(String::of("This rules nothing out", terms_.scope(),
                       terms_.script.variables.empty() ? "." : ", and is news to nobody."));
    }

    constexpr void hear(const argument::Ledger& it) override {
        fold(it.moments, String::of("These ", it.moments.size(), " steps are given in brief."));
        if (!it.rows.empty()) page().table(table_of(terms_, it));
    }

    constexpr void hear(const argument::Story& it) override {
        page().heading(heading_of(terms_, it));
        alone(sentence(terms_, it));
    }

    constexpr void hear(const argument::Scene& it) override {
        page().heading(heading_of(terms_, it), true);
    }

    constexpr void hear(const argument::Sees& it) override {
        if (!it.is_same_agent) end_block();
        add(sentence(terms_, it));
    }

    constexpr void hear(const argument::Follows& it) override {
        add(sentence(terms_, it, has_concluded_));
        has_concluded_ = true;
    }

    constexpr void hear(const argument::Hinted& it) override { add(sentence(terms_, it)); }

    constexpr void hear(const argument::Case& it) override {
        if (it.is_nested && it.claim != last_claim_) alone(lead_in(terms_, it));
        last_claim_ = it.claim;
        item(sentence(terms_, it));
    }

    constexpr void hear(const argument::Rival& it) override { item(sentence(terms_, it)); }

    constexpr void hear(const argument::Abridged& /*it*/) override {
        alone(String::of("The rest of this is left out."));
    }

    constexpr void hear(const argument::Fate& it) override {
        page().leave_heading();
        alone(sentence(terms_, it, !has_named_fields_));
        has_named_fields_ = true;
    }

    constexpr void hear(const argument::Holding& it) override { alone(sentence(terms_, it)); }

    constexpr void hear(const argument::Share& it) override {
        alone(sentence(terms_, it));
        has_named_fields_ = true;
        examples_follow_ = it.step.moment > 0 && it.count > 1;
    }

    constexpr void hear(const argument::Remnant& it) override { alone(sentence(terms_, it)); }
    constexpr void hear(const argument::Agreed& it) override { alone(sentence(terms_, it)); }
    constexpr void hear(const Conclusion& it) override { alone(ending(record_, it)); }

private:
    /// A sentence of the paragraph that is being written.
    constexpr void add(const String& words) {
        if (in_list_) end_block();
        if (!paragraph_.empty() && !words.empty()) paragraph_ << ' ';
        paragraph_ << words;
        has_concluded_ = false;
    }

    /// A paragraph of its own.
    constexpr void alone(const String& words) {
        end_block();
        if (!words.empty()) page_.paragraph(words);
        has_concluded_ = false;
    }

    constexpr void item(const String& words) {
        if (!in_list_) end_block();
        in_list_ = true;
        page_.item(words);
    }

    /// One heading for several steps.
    constexpr void fold(Range moments, const String& what) {
        page().heading(heading_of(moments, what));
        is_folded_ = true;
    }

    constexpr void end_block() {
        if (in_list_) page_.end_block();
        if (!paragraph_.empty()) page_.paragraph(paragraph_);
        in_list_ = false;
        paragraph_ = {};
    }

    const Record& record_;
    Terms terms_;
    String out_;
    Page page_;
    String paragraph_;
    Index last_claim_ = absent;  // that had a case
    bool in_list_ = false;
    bool has_concluded_ = false;  // in the last sentence
    bool has_named_fields_ = false;
    bool examples_follow_ = false;  // since several worlds have been summed up
    bool is_folded_ = false;        // several steps stand under the heading
};

/// Without the blank line at its end.
constexpr String finished(const String& text) {
    return String::of(text.view().substr(0, text.size() - 1));
}

}  // namespace cheryl::detail::render
