#include <cheryl/birthday.hpp>
#include <cheryl/generate.hpp>

#include <algorithm>
#include <iterator>
#include <optional>
#include <ostream>
#include <random>
#include <tuple>

#include "commands.hpp"
#include "import/import.hpp"
#include "puzzle_file.hpp"

namespace cheryl::cli {
namespace {

using Table = std::vector<Date>;

/// The standard fixes this engine's output, but not what std::shuffle makes of it.
template <class T>
void shuffle(std::vector<T>& items, std::mt19937_64& random) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[random() % i]);
}

/// One date remains, and every line removes something.
bool is_good(const Table& table) {
    const Dates first = birthday::neither_knows(table);
    if (first.size() == table.size()) return false;
    const Dates second = birthday::bernard_now_knows(first);
    return second.size() < first.size() && second.size() > 1 &&
           know(birthday::albert_now_knows(second));
}

/// Some months by some days, in random order.
Table grid(int months, int days, std::mt19937_64& random) {
    const auto first_month = static_cast<int>(random() % static_cast<unsigned>(13 - months)) + 1;
    const auto first_day = static_cast<int>(random() % static_cast<unsigned>(32 - days)) + 1;
    Table dates;
    for (int month = first_month; month < first_month + months; ++month)
        for (int day = first_day; day < first_day + days; ++day)
            if (const Date date{Month{month}, day}; date.ok()) dates.push_back(date);
    shuffle(dates, random);
    return dates;
}

/// A small table by luck, and then each further date that does not spoil it. The grid is Cheryl's
/// 4 by 6, or as much larger as it takes to stay half empty.
std::optional<Table> attempt(int size, std::mt19937_64& random) {
    int months = size == 8 ? 5 : 4;  // eight dates fit only in five months
    int days = 6;
    while (months * days < 2 * size && days < 31) {
        if (months < 12 && days >= 2 * months)
            ++months;
        else
            ++days;
    }
    const Table spare = grid(months, days, random);
    const int by_luck = std::min(size, months > 4 ? 20 : 10);
    const auto start = spare.begin() + by_luck;
    Table table{spare.begin(), start};
    if (!is_good(table)) return std::nullopt;
    for (auto next = start; next != spare.end() && std::ssize(table) < size; ++next) {
        table.push_back(*next);
        if (!is_good(table)) table.pop_back();
    }
    if (std::ssize(table) < size) return std::nullopt;
    return table;
}

}  // namespace

Status generate(const Console& console, std::uint64_t seed, int dates) {
    // Albert's last line needs three dates to choose from, and Bernard's must remove a pair. Each
    // of the three shares its day with a date that the first line removed. That makes eight.
    constexpr int fewest = 8;
    constexpr int most = 250;
    constexpr int attempts = 200'000;
    if (dates < fewest)
        throw Remark{
            "the search cannot succeed: no table with fewer than 6 dates has one answer, and it "
            "takes 8 for every line to remove something"};
    if (dates > most) throw Remark{"the search cannot succeed with more than 250 dates"};

    std::mt19937_64 random{seed};
    std::optional<Table> table;
    for (int i = 0; i < attempts && !table; ++i) {
        console.progress(1.0 * i / attempts);
        table = attempt(dates, random);
    }
    console.progress(1);
    if (!table)
        throw Remark{"found no puzzle with " + std::to_string(dates) + " dates in " +
                     std::to_string(attempts) + " attempts"};

    std::ranges::sort(*table, {}, [](Date date) { return std::tuple{date.month, date.day}; });
    std::vector<pasted::WrittenDate> written;
    for (const Date date : *table) written.push_back({static_cast<int>(date.month), date.day});
    console.out.text << "Title: A birthday, from seed " << seed << "\n\n"
                     << pasted::with_usual_dialogue(written)
                     << "\nAnswer: " << to_text(birthday::solve(*table)[0]).c_str() << '\n';
    return Status::proven;
}

Status generate_like(const Console& console, const Document& document, std::uint64_t seed,
                     std::size_t worlds) {
    const auto text = cheryl::generate_like(checked_file(document, console), seed, worlds);
    console.progress(1);
    if (!text) throw Remark{text.error()};
    console.out.text << *text;
    return Status::proven;
}

}  // namespace cheryl::cli
