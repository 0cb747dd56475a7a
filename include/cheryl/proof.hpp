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
    namespace proof = detail::proof;
    if (!solution.proven()) return Remark{"there is nothing to prove: " + solution.message()};
    if (!proof::can_be_listed(*inside(file))) return Remark{detail::past_reach};

    PuzzleFile proved = file;
    if (inside(file)->recipe.goal == detail::script::Goal::one) {
        const std::string answer = PuzzleFile::describe(solution.survivors()[0]);
        const auto stated = load(std::string{file.text()} + "\nAnswer: " + answer + '\n');
        if (!stated || !solve(*stated).proven())
            return Remark{
                "the proof needs an Answer line, and the answer could not be written as one"};
        proved = *stated;
    }
    return ProofFile{proof::source_of(proved.text(), solution.counts()),
                     proof::is_easy(*inside(proved), solution.survivors().size())};
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
