// The library, for the page: one request in JSON, one reply. protocol.ts has their shapes.
#include <cheryl/explain.hpp>
#include <cheryl/review.hpp>

#include <new>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "../../import/import.hpp"
#include "another.hpp"
#include "json.hpp"
#include "why.hpp"
#include "worker.hpp"

namespace cheryl::web {
namespace {

/// Spaces take the place of each comment.
std::vector<std::string> lines_without_comments(const std::string& text) {
    std::vector<std::string> lines(1);
    bool in_comment = false;
    for (const char byte : text) {
        if (byte == '#') in_comment = true;
        if (byte == '\r' || byte == '\n') in_comment = false;
        if (byte == '\n')
            lines.emplace_back();
        else
            lines.back() += in_comment ? ' ' : byte;
    }
    return lines;
}

struct OpenPuzzle {
    PuzzleFile file;
    Solution<Row> solution = solve(file);
    std::optional<std::size_t> safe_slide_count{};  // worked out with the first slide

    [[nodiscard]] Json solved() const {
        const Handout told = handout(file, solution);
        return {{"puzzle",
                 {{"title", file.title()},
                  {"lines", told.lines},
                  {"question", told.question},
                  {"example", told.example},
                  {"warnings", file.warnings()}}},
                {"outcome",
                 {{"verdict", solution.verdict()},
                  {"proven", solution.proven()},
                  {"cause", solution.cause()},
                  {"searched", file.searched()},
                  {"counts", solution.counts()}}}};
    }

    [[nodiscard]] Json slide_at(std::size_t step) {
        if (!safe_slide_count) safe_slide_count = safe_slides(file, solution);
        return {{"slide", slide(file, solution, step)}, {"safeSlides", *safe_slide_count}};
    }

    [[nodiscard]] Json wording() const {
        Json offered = Json::array();
        for (const Remark& warning : file.warnings())
            offered.push_back({{"warning", warning}, {"repairs", repairs(file, warning)}});
        const auto restated = restate(file);
        return {{"restated", lines_without_comments(restated ? *restated : "")},
                {"offers", offered}};
    }

    [[nodiscard]] Json fate(const std::string& typed) const {
        const auto meant = meant_by(file, typed);
        if (!meant) return {{"takenAs", ""}, {"words", ""}};
        return {{"takenAs", meant->words},
                {"words",
                 meant->worlds.empty() ? "" : fate_of(solution, meant->worlds, Format::markdown)}};
    }

    [[nodiscard]] Json reviewed() const {
        const Review found = review(file);
        const auto quoting = [&](Remark remark, const std::string& ending) {
            remark.message += ending;
            Json it = remark;
            it["text"] = file.text().substr(remark.offset, remark.size);
            return it;
        };
        Json readings = Json::array();
        for (const auto& it : found.readings) readings.push_back(quoting(it.how, ", " + it.answer));
        Json notes = Json::array();
        for (const Remark& note : found.notes) notes.push_back(quoting(note, ""));
        return {{"verdict", found.verdict}, {"readings", readings}, {"notes", notes}};
    }

    [[nodiscard]] Json reply(const Json& request) {
        if (solution.refused()) return failure(solution.cause());
        const std::string kind = request["kind"];
        if (kind == "solve") return success(solved());
        if (kind == "slide") return success(slide_at(request["step"]));
        if (kind == "worked") return success(worked_slides(solution));
        if (kind == "wording") return success(wording());
        if (kind == "fate") return success(fate(request["words"]));
        if (kind == "review") return success(reviewed());
        if (kind == "draw") return success(explanation(solution, Format::svg));
        if (kind == "proof") return either(proof_of(file, solution));
        return either(another_like(file, solution.counts()[0], request["seed"]));
    }
};

/// Each request brings its text, so a worker can be stopped and replaced at any time.
Json reply_to(const Json& request) {
    static std::optional<OpenPuzzle> last;
    const std::string text = request["text"];
    if (request["kind"] == "spoilers") return success(spoilers(text));
    if (!last || last->file.text() != text) {
        last.reset();
        const auto file = load(text, "", {.progress = tell_progress});
        if (!file) return failure(file.error());
        last = OpenPuzzle{*file};
    }
    return last->reply(request);
}

/// A saved file as text, by the command line's reader.
Json decoded(const std::string& bytes) {
    const auto result = pasted::to_utf8(bytes);
    if (const Remark* const refusal = std::get_if<Remark>(&result)) return failure(*refusal);
    const auto& text = std::get<std::string>(result);
    if (const auto at = pasted::first_bad_byte(text))
        return failure(Remark::at(text, *at, 1, pasted::not_utf8));
    return success(text);
}

/// The worker writes each request here, and reads the reply from here.
std::string mailbox;

const char* posted(const Json& reply) {
    mailbox = reply.dump(-1, ' ', false, Json::error_handler_t::replace);
    return mailbox.c_str();
}

}  // namespace

extern "C" {

char* room_for_request(std::size_t size) {
    std::set_new_handler(out_of_memory);
    mailbox.resize(size);
    return mailbox.data();
}

const char* answer_request() { return posted(reply_to(Json::parse(mailbox))); }

/// The request is the bytes of a file.
const char* decode_request() { return posted(decoded(mailbox)); }
}

}  // namespace cheryl::web
