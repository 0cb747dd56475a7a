// The ways to reword a line that draws a warning. docs/run-time.md describes this.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/load.hpp>
#include <cheryl/support/line_index.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheryl {

struct Repair {
    bool changes_meaning = false;

    /// Each puts its message in place of the words that it is about. They are in order.
    std::vector<Remark> edits;

    [[nodiscard]] std::string applied_to(std::string_view original) const {
        std::string text{original};
        for (auto it = edits.rbegin(); it != edits.rend(); ++it)
            text.replace(it->offset, it->size, it->message);
        return text;
    }
};

namespace detail {

/// Replaces lines of a file with those of a restated text, until the file means what that does.
class Rewording {
public:
    Rewording(const LoadedFile& file, const meaning::PlainForm& plain)
        : file_{file}, text_{file.text()}, meant_{meaning::restated(plain).view()} {}

    /// The restated text.
    [[nodiscard]] const std::string& meant() const { return meant_; }

    /// It begins with a warning's line, and gives nothing unless that line ends up with none. A
    /// later line may need rewording too, if it echoes that one or answers it.
    [[nodiscard]] std::optional<std::vector<Remark>> edits_for(std::size_t warned) const {
        constexpr std::size_t most_lines = 12;
        std::set<std::size_t> chosen{warned};
        while (chosen.size() <= most_lines) {
            std::vector<Remark> edits = edits_of(chosen);
            const std::string text = Repair{false, edits}.applied_to(text_);
            const meaning::PlainForm again = meaning::read(text);
            const std::size_t wrong = first_wrong_line(again, text);
            if (wrong == 0 && !has_warning(again, text, warned)) return edits;
            if (wrong == 0 || chosen.contains(wrong)) break;
            chosen.insert(wrong);
        }
        return std::nullopt;
    }

private:
    /// Each line keeps its indent and its comment. A question is restated as a comment of its own.
    [[nodiscard]] std::vector<Remark> edits_of(const std::set<std::size_t>& chosen) const {
        const LineIndex written{text_};
        const LineIndex restated{meant_};
        std::vector<Remark> edits;
        for (const auto lines = english::split_lines(text_); const english::Line& line : lines) {
            const std::size_t number = written.line_at(line.content.begin);
            if (!chosen.contains(number)) continue;
            std::string_view words = restated.words_of(number);
            words.remove_prefix(words.find_first_not_of(' '));
            edits.push_back(file_.remark(line.content, words.substr(0, words.find('#', 1))));
        }
        return edits;
    }

    /// The first line that is refused or does not mean what it should, or 0.
    [[nodiscard]] std::size_t first_wrong_line(const meaning::PlainForm& again,
                                               std::string_view text) const {
        if (!again.ok()) return LineIndex{text}.line_at(again.error.begin);
        const std::string restated{meaning::restated(again).view()};
        if (restated == meant_) return 0;
        const auto differs = std::ranges::mismatch(meant_, restated).in1;
        return LineIndex{meant_}.line_at(static_cast<std::size_t>(differs - meant_.begin()));
    }

    [[nodiscard]] bool has_warning(const meaning::PlainForm& again, std::string_view text,
                                   std::size_t line) const {
        const recipe::Recipe recipe = meaning::expand(again);
        if (!recipe.ok()) return true;
        const LineIndex index{text};
        const auto found = meaning::warnings(again, recipe, file_.program.checks);
        for (const meaning::Warning& it : found)
            if (index.line_at(it.source.begin) == line) return true;
        return false;
    }

    const LoadedFile& file_;
    std::string_view text_;
    std::string meant_;
};

}  // namespace detail

/// For one of a file's warnings: the reading that it took, and the other if the reader can build
/// it. Each has been read back, and leaves the line with that meaning and no warning.
inline std::vector<Repair> repairs(const PuzzleFile& file, const Remark& warning) {
    namespace meaning = detail::meaning;
    const detail::LoadedFile& loaded = *inside(file);
    std::vector<Repair> all;
    const detail::Rewording as_read{loaded, loaded.plain};
    if (auto edits = as_read.edits_for(warning.line)) all.push_back({false, std::move(*edits)});

    for (detail::Index i = 0; i < loaded.plain.doubts.size(); ++i) {
        const meaning::Doubt& doubt = loaded.plain.doubts[i];
        const bool is_warned_of =
            doubt.source.begin == warning.offset && doubt.source.size() == warning.size;
        if (!is_warned_of || doubt.second != meaning::Doubt::Second::ready) continue;
        const meaning::PlainForm overruled = meaning::read(file.text(), i);
        if (!overruled.ok()) continue;
        const detail::Rewording other{loaded, overruled};
        if (other.meant() == as_read.meant()) continue;
        if (auto edits = other.edits_for(warning.line)) all.push_back({true, std::move(*edits)});
    }
    return all;
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
