// A puzzle file, as a C++ file that proves it. docs/run-time.md describes this.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/proof/reach.hpp>
#include <cheryl/proof/source.hpp>

#include <string>

namespace cheryl {

struct ProofFile {
    std::string source;
    bool is_within_reach = true;  // otherwise a compiler may take minutes over it, or give up
};

/// The proof states the answer, even if the file does not. There is none of a file that is not
/// proven, or that the compiler is sure to refuse.
inline Loaded<ProofFile> proof_of(const PuzzleFile& file, const Solution<Row>& solution) {
    const detail::LoadedFile& loaded = *inside(file);
    if (!solution.proven()) return Remark{"there is nothing to prove: " + solution.message()};
    if (detail::proof::slices_to_list(loaded) == detail::absent) return Remark{detail::past_reach};

    std::string text{file.text()};
    if (loaded.recipe.goal == detail::script::Goal::one) {
        text += "\nAnswer: " + PuzzleFile::describe(solution.survivors()[0]) + '\n';
        const auto stated = load(text);
        if (!stated || !solve(*stated).proven())
            return Remark{
                "the proof needs an Answer line, and the answer could not be written as one"};
    }
    return ProofFile{detail::proof::source_of(text, solution.counts()),
                     detail::proof::is_easy(loaded, solution.survivors().size())};
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
