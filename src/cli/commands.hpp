// The five commands. Each throws a Refusal for bad input.
#pragma once

#include <cheryl/date.hpp>
#include <cheryl/render/format.hpp>

#include <cstdint>
#include <optional>
#include <string>

#include "console.hpp"

namespace cheryl::cli {

Status solve(const Console& console, const Document& document, Language language);
Status solve_to_json(const Console& console, const Document& document);

struct Question {
    Format format = Format::text;
    std::optional<std::string> world;
    std::optional<Index> step;
};
Status explain(const Console& console, const Document& document, const Question& question);

Status import_table(const Console& console, const Document& document);
Status header(const Console& console, const Document& document, const std::string& prefix);
Status generate(const Console& console, std::uint64_t seed, int dates);

/// Reads the command line, runs a command, and reports any refusal.
Status run(int argc, const char* const* argv, const Console& console);

}  // namespace cheryl::cli
