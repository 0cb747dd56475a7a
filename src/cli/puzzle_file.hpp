// A puzzle file or a bare table, loaded and solved.
#pragma once

#include <cheryl/load.hpp>

#include <nlohmann/json.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "console.hpp"
#include "import/import.hpp"

namespace cheryl::cli {

struct Demands {
    bool to_explain = false;
    bool strict = false;  // the first warning is an error
};

/// Reports notes and warnings, and throws a Remark for bad input.
pasted::BareTable checked_table(const Document& document, const Console& console,
                                bool strict = false);

/// Likewise. A bare table gets the usual dialogue. It does not solve the file.
PuzzleFile checked_file(const Document& document, const Console& console);

/// The same, with the solution.
struct Solved {
    Solved(const Document& document, const Console& console, Demands demands = Demands{});

    [[nodiscard]] Status status() const {
        return solution.proven() ? Status::proven : Status::unproven;
    }

    /// The fields on which all survivors agree.
    [[nodiscard]] std::vector<std::size_t> agreed_fields() const;

    /// The numbers of a field that is a list.
    [[nodiscard]] std::vector<std::int64_t> list_in(const Row& row, std::size_t field) const;
    [[nodiscard]] nlohmann::ordered_json to_json(const Row& row) const;

    bool bare;  // so the lines of `file` are not those of the document
    PuzzleFile file;
    Solution<Row> solution;
    std::vector<Remark> fields;
};

}  // namespace cheryl::cli
