// A puzzle file, for a class: a handout, slides, and what to hold back while they think.
// docs/run-time.md describes this.
#pragma once

#include <cheryl/support/prologue.hpp>

#include <cheryl/teach/safety.hpp>
#include <cheryl/teach/slides.hpp>
#include <cheryl/teach/spoilers.hpp>
#include <cheryl/teach/telling.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cheryl {

/// The puzzle and its question, with nothing of the answer.
struct Handout {
    struct Line {
        std::size_t number;  // in the file
        std::size_t depth;   // how many lines it stands under
        std::string lead;    // such as "Albert:", or nothing
        std::string words;
    };

    std::vector<Line> lines;
    std::string question;
    std::string example;  // a world, as `find` reads it
};

struct Slide {
    std::string words;               // Markdown
    std::string picture;             // SVG, or nothing
    std::vector<std::size_t> lines;  // of the file, that make its step
};

/// The `Answer` lines, the checks and the comments of any text, even one with a mistake in it.
/// Each has "answer", "check" or "comment" as its message.
inline std::vector<Remark> spoilers(std::string_view text) {
    return detail::teach::spoilers_in(text);
}

// The rest take a file and its solution, which is not `refused()`.

inline Handout handout(const PuzzleFile& file, const Solution<Row>& solution) {
    namespace teach = detail::teach;
    const detail::LoadedFile& loaded = *inside(file);
    const teach::Asked asked = teach::asked_of(loaded.recipe, solution.survivors());
    Handout out{{}, question_of(loaded.plain, loaded.recipe, asked), {}};

    // From the last line up, so as to leave out a loop that holds nothing but checks.
    const detail::LineIndex index{file.text()};
    const std::vector<teach::Line> lines = teach::lines_of(loaded.plain, file.text());
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        teach::Told it = told(loaded.plain, loaded.recipe, *line);
        const bool has_body = !out.lines.empty() && out.lines.back().depth > line->depth;
        const bool is_loop = line->statement != nullptr && line->statement->traits().is_loop;
        if ((it.lead.empty() && it.words.empty()) || (is_loop && !has_body)) continue;
        out.lines.push_back({index.line_at(line->words.begin), line->depth, std::move(it.lead),
                             std::move(it.words)});
    }
    std::ranges::reverse(out.lines);

    // The first world, even if it is the answer: to pass over it would be a hint.
    const detail::recipe::Rows rows = loaded.rows();
    for (detail::Index i = 0; i < rows.size() && out.example.empty(); ++i)
        if (rows.is_shown(i)) out.example = PuzzleFile::describe(rows.world(i));
    return out;
}

/// How things stand after a step, from 0.
inline Slide slide(const PuzzleFile& file, const Solution<Row>& solution, std::size_t step) {
    Slide out;
    const detail::LineIndex index{file.text()};
    inside(solution).replay([&](const detail::logic::Record& record) {
        const auto moment =
            static_cast<detail::Index>(std::min<std::size_t>(step, record.last_moment()));
        out.words = detail::teach::words_of_step(record, moment).view();
        out.picture = detail::render::one_step(record, moment, Format::svg).view();
        for (const auto steps = record.steps_at(moment); const detail::Index it : steps)
            out.lines.push_back(index.line_at(record.script.steps[it].source.begin));
    });
    out.lines.erase(std::unique(out.lines.begin(), out.lines.end()), out.lines.end());
    return out;
}

/// How many slides, from step 0 on, keep the answer back. It may be none.
inline std::size_t safe_slides(const PuzzleFile& file, const Solution<Row>& solution) {
    const detail::LoadedFile& loaded = *inside(file);
    const detail::teach::Asked asked = detail::teach::asked_of(loaded.recipe, solution.survivors());
    std::size_t count = 0;
    inside(solution).replay([&](const detail::logic::Record& record) {
        count = first_unsafe_moment(loaded, asked, record);
    });
    return count;
}

/// The whole worked solution. Steps that repeat a pattern share a slide, and none has `lines`.
inline std::vector<Slide> worked_slides(const Solution<Row>& solution) {
    namespace teach = detail::teach;
    std::vector<Slide> all;
    inside(solution).replay([&](const detail::logic::Record& record) {
        const detail::argument::Outline outline{record};
        const bool is_map = teach::is_drawn_as_map(record);
        for (detail::Index i = 0; i < outline.sections(); ++i) {
            Slide& next = all.emplace_back();
            next.words = teach::words_of_section(record, outline, i).view();
            if (const detail::Index moment = teach::moment_to_draw(record, outline, i, is_map);
                moment != detail::absent)
                next.picture = detail::render::one_step(record, moment, Format::svg).view();
        }
    });
    return all;
}

}  // namespace cheryl

#include <cheryl/support/epilogue.hpp>
