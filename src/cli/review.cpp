#include <cheryl/review.hpp>
#include <cheryl/spelling.hpp>

#include <nlohmann/json.hpp>

#include <ostream>

#include "commands.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {
namespace {

/// The words of the file that a remark is about.
std::string words_at(const Solved& solved, const Remark& place) {
    return spelling::printable(solved.file.text().substr(place.offset, place.size));
}

nlohmann::ordered_json review_as_json(const Solved& solved, const Review& found) {
    using Json = nlohmann::ordered_json;
    Json all{{"readings", Json::array()}, {"notes", Json::array()}};
    for (const auto& reading : found.readings) {
        Json worlds = Json::array();
        for (const Row& row : reading.solution.survivors()) worlds.push_back(solved.to_json(row));
        all["readings"].push_back({{"line", reading.how.line},
                                   {"text", words_at(solved, reading.how)},
                                   {"kind", reading.kind},
                                   {"reading", reading.how.message},
                                   {"answer", reading.answer},
                                   {"counts", reading.solution.counts()},
                                   {"worlds", worlds}});
    }
    for (std::size_t i = 0; i < found.notes.size(); ++i)
        all["notes"].push_back({{"line", found.notes[i].line},
                                {"text", words_at(solved, found.notes[i])},
                                {"kind", found.note_kinds[i]},
                                {"note", found.notes[i].message}});
    all["complete"] = found.complete;
    return all;
}

void print_review(std::ostream& out, const Solved& solved, const Review& found) {
    const auto print = [&](const Remark& place, const std::string& words) {
        out << '\n';
        if (!solved.bare)
            out << spelling::printable(solved.file.name()) << ':' << place.line << ": ";
        out << words << ".\n  " << words_at(solved, place) << '\n';
    };
    out << "As written: " << found.answer << ".\n";
    for (const auto& reading : found.readings)
        print(reading.how, reading.how.message + ", " + reading.answer);
    for (const Remark& note : found.notes) print(note, "note: " + note.message);
    out << '\n' << found.verdict << '\n';
}

}  // namespace

Status review(const Console& console, const Document& document, bool as_json) {
    const Solved solved{document, console};
    const Review found = cheryl::review(solved.file);
    console.progress(1);
    if (as_json)
        console.out.text << review_as_json(solved, found) << '\n';
    else
        print_review(console.out.text, solved, found);
    return found.readings.empty() ? Status::proven : Status::unproven;
}

}  // namespace cheryl::cli
