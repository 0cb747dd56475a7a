#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "command.hpp"
#include "fuzz/property.hpp"
#include "reference/reference.hpp"
#include "unit/files.hpp"

namespace {

std::vector<std::string> files_in(const std::string& folder) {
    std::vector<std::string> texts;
    for (const auto& file : std::filesystem::directory_iterator{in_project(folder)})
        if (file.is_regular_file() && file.path().extension() != ".md")
            texts.push_back(read_file(file.path()));
    std::ranges::sort(texts);
    return texts;
}

TEST(Property, TheFuzzersCorpusIsHandledWell) {
    const auto corpus = files_in("tests/fuzz/corpus");
    ASSERT_FALSE(corpus.empty());
    for (const std::string& bytes : corpus) EXPECT_TRUE(is_handled_well(bytes)) << bytes;
}

TEST(Property, DamagedFilesGetAResultOrARefusal) {
    for (const auto& samples :
         {files_in("docs/puzzles"), files_in("tests/setters"), files_in("tests/released/tables")}) {
        for (unsigned seed = 0; seed < 600; ++seed) {
            std::mt19937 random{seed};
            std::string text = samples[random() % samples.size()];
            const std::string& donor = samples[random() % samples.size()];
            const std::size_t at = random() % text.size();
            text.erase(at, random() % 6);
            if (seed % 3 == 0) text.insert(at, 1, static_cast<char>(random()));
            if (seed % 3 == 1) text.insert(at, donor.substr(random() % donor.size(), 12));
            ASSERT_TRUE(is_handled_well(text)) << text;
        }
    }
}

/// A random script, written out as a puzzle file.
class Writer {
public:
    explicit Writer(const reference::RandomPuzzle& puzzle) : script_{puzzle.script()} {
        out_ << "Table: a, b, c\n";
        for (unsigned i = 0; i < puzzle.size; ++i)
            out_ << "  " << puzzle.table[i].a << ',' << puzzle.table[i].b << ','
                 << puzzle.table[i].c << '\n';
        out_ << "P0, P1 and P2 are told nothing\n";
        for (const auto& telling : script_.tellings)
            out_ << 'P' << telling.agent << " is told " << clues[telling.clue] << '\n';
        steps(0, script_.steps.size(), "", false);
    }

    bool expressible = true;
    [[nodiscard]] std::string text() const { return out_.str(); }

private:
    using Index = cheryl::detail::Index;
    using Claim = reference::ClaimKind;
    using Step = reference::StepKind;
    static constexpr const char* clues[] = {
        "a", "b", "c", "(a + b) % 3", "a * 9 + c", "b % 2", "a < b", "c is odd", "a != c"};

    void steps(Index begin, Index end, const std::string& indent, bool at_once) {
        for (Index i = begin; i < end; i = script_.steps[i].end) {
            const auto& step = script_.steps[i];
            // A file cannot check in mid-step, and its first "is told" is no step.
            if ((at_once && step.kind == Step::check) || (!begun_ && step.kind == Step::learns))
                expressible = false;
            if (step.kind != Step::together)
                out_ << indent << (at_once && i > begin ? "Meanwhile " : "");
            begun_ = begun_ || step.kind != Step::together;
            if (!at_once) has_last_step_ = spoken_;
            spoken_ = spoken_ || (step.kind != Step::check && step.kind != Step::repeat &&
                                  step.kind != Step::until);
            switch (step.kind) {
                case Step::together: steps(i + 1, step.end, indent, true); break;
                case Step::repeat:
                    out_ << "Repeat " << step.times << " times:\n";
                    steps(i + 1, step.end, indent + "  ", false);
                    break;
                case Step::until:
                    out_ << "Repeat until " << claim(step.claim) << ":\n";
                    steps(i + 1, step.end, indent + "  ", false);
                    break;
                case Step::learns:
                    out_ << 'P' << step.agent << " is told " << told(step.clue, step.claim) << '\n';
                    break;
                case Step::reveals:
                    out_ << 'P' << step.agent << " reveals "
                         << told(script_.claims[step.claim].clue, script_.claims[step.claim].left)
                         << '\n';
                    break;
                case Step::says:
                    out_ << 'P' << step.agent << ": " << claim(step.claim) << '\n';
                    break;
                case Step::check: out_ << "Check: " << claim(step.claim) << '\n'; break;
                case Step::aside: out_ << "Aside: " << claim(step.claim) << '\n'; break;
                default: out_ << "Narrator: " << claim(step.claim) << '\n';
            }
        }
    }

    std::string told(Index clue, Index about) {
        return clue != reference::absent ? clues[clue] : "whether (" + claim(about) + ")";
    }

    std::string names(reference::Range group) {
        std::string text;
        for (Index i = group.begin; i < group.end; ++i) {
            if (i > group.begin) text += i + 1 == group.end ? " and " : ", ";
            text += 'P' + std::to_string(script_.members[i]);
        }
        return text;
    }

    /// A file's tense covers all that is inside it, so a second one there cannot be written.
    std::string claim(Index number, Claim tense = Claim::fact, bool inside = false) {
        const auto& it = script_.claims[number];
        const auto inner = [&](Index part) {
            return "(" + claim(part, tense, inside || it.is_knowledge()) + ")";
        };
        const std::string when =
            tense == Claim::just_before && !inside ? "before you said that, " : "";
        const bool past = tense != Claim::fact;
        std::string knows = when;
        if (it.group.empty())
            knows += 'P' + std::to_string(it.agent);
        else if (it.is_knowledge())
            knows += "together " + names(it.group);
        knows += past ? " knew " : " knows ";
        switch (it.kind) {
            case Claim::fact: return clues[it.clue];
            case Claim::knows: return knows;
            case Claim::knows_value: return knows + clues[it.clue];
            case Claim::knows_that: return knows + "that " + inner(it.left);
            case Claim::knows_whether: return knows + "whether " + inner(it.left);
            case Claim::at_first:
            case Claim::just_before:
                expressible = expressible && (!past || tense == it.kind) &&
                              (it.kind == Claim::at_first || has_last_step_);
                return claim(it.left, it.kind, past && inside);
            case Claim::negation: return "not " + inner(it.left);
            case Claim::both: return "(" + inner(it.left) + ", but " + inner(it.right) + ")";
            case Claim::either: return inner(it.left) + " or " + inner(it.right);
            case Claim::implies: return "if " + inner(it.left) + ", then " + inner(it.right);
            case Claim::common_knowledge:
                return when + (past ? "it was" : "it is") + " common knowledge between " +
                       names(it.group) + " that " + inner(it.left);
            default:  // of the counts, a file can write "exactly one of two"
                expressible = expressible && it.group.size() == 2 && it.least == 1 && it.most == 1;
                return "(" + claim(script_.members[it.group.begin], tense, inside) + ") xor (" +
                       claim(script_.members[it.group.begin + 1], tense, inside) + ")";
        }
    }

    reference::Script script_;
    std::ostringstream out_;
    bool begun_ = false;
    bool spoken_ = false;
    bool has_last_step_ = false;
};

TEST(Property, RandomFilesMeanWhatTheReferenceSays) {
    int compared = 0;
    for (unsigned seed = 0; seed < 2000; ++seed) {
        const reference::RandomPuzzle puzzle{seed};
        const Writer writer{puzzle};
        if (!writer.expressible) continue;
        const reference::Reference expected{puzzle};
        if (expected.ending == reference::Ending::unclear) {
            ASSERT_TRUE(has(counts_of(writer.text()), "with an Aside")) << writer.text();
            continue;
        }
        std::string counts;
        for (const auto& state : expected.states) {
            int different = 0;  // a file counts a repeated row once
            for (unsigned w = 0; w < puzzle.size; ++w)
                if (reference::has(state.shown, w) && puzzle.equal_to(w) % (1U << w) == 0)
                    ++different;
            counts += (counts.empty() ? "" : ",") + std::to_string(different);
        }
        ASSERT_EQ(counts_of(writer.text()), counts) << writer.text();
        ASSERT_EQ(fault_in_restating(writer.text()), "") << writer.text();
        ++compared;
    }
    EXPECT_GT(compared, 500);
}

}  // namespace
