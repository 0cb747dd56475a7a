// The commands. Each throws a Remark for bad input: one with no line is about the command itself.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/format.hpp>

#include <cstdint>
#include <optional>
#include <string>

#include "console.hpp"

namespace cheryl::cli {

/// "-" is `standard_input`.
Document read_document(const std::string& path, std::istream& standard_input);

/// If `strict`, the first warning is an error.
Status solve(const Console& console, const Document& document, Language language,
             bool strict = false);
Status solve_to_json(const Console& console, const Document& document, bool strict = false);
Status restate(const Console& console, const Document& document);

struct Question {
    Format format = Format::text;
    std::optional<std::string> world;
    std::optional<std::size_t> step;
};
Status explain(const Console& console, const Document& document, const Question& question);

Status review(const Console& console, const Document& document, bool as_json);
Status import_table(const Console& console, const Document& document);
Status header(const Console& console, const Document& document, const std::string& prefix);
Status generate(const Console& console, std::uint64_t seed, int dates);
Status generate_like(const Console& console, const Document& document, std::uint64_t seed,
                     std::size_t worlds);

/// Reads the command line, runs a command, and reports any refusal.
Status run(int argc, const char* const* argv, const Console& console);

}  // namespace cheryl::cli
