// Looks for a table that makes a puzzle of a file's dialogue.
#pragma once

#include <cheryl/generate/judge.hpp>
#include <cheryl/generate/worlds.hpp>
#include <cheryl/load.hpp>
#include <cheryl/meaning/rewrite.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace cheryl::detail::generate {

/// Changes one world of a random table at each turn, and keeps the changes that do no harm.
class TableSearch {
public:
    TableSearch(const LoadedFile& file, const WorldPool& pool, const Judge& judge,
                std::uint64_t seed)
        : file_{file}, pool_{pool}, judge_{judge}, dice_{seed} {}

    /// The text of a puzzle with so many worlds, or nothing if the work runs out. Some counts are
    /// far likelier than others, so it looks a little past the first puzzle, and picks evenly among
    /// the counts found.
    std::optional<std::string> run(std::size_t size) {
        const std::size_t turns_for_a_table = turns_for_any_table + size * turns_for_a_world;
        const bool can_change = size < pool_.size();
        for (std::uint64_t turn = 0; work_ < allowed_work_; ++turn) {
            if (turn % turns_between_reports == 0) report_progress();
            if (turn % turns_for_a_table == 0) start_afresh(size);
            if (has_changed_) keep_if_a_new_puzzle();
            if (!can_change) break;
            try_a_change();
        }
        if (found_.empty()) return std::nullopt;
        const auto chosen = static_cast<std::ptrdiff_t>(dice_.below(found_.size()));
        return std::next(found_.begin(), chosen)->second;
    }

private:
    // Work is counted, and not timed, so that a seed gives one puzzle on every machine.
    static constexpr std::uint64_t most_work = 300'000'000;
    static constexpr std::uint64_t work_past_the_first_puzzle = most_work / 10;
    static constexpr std::uint64_t work_to_read_a_byte = 100;

    static constexpr std::size_t turns_for_any_table = 1500;
    static constexpr std::size_t turns_for_a_world = 150;
    static constexpr std::size_t turns_between_reports = 64;

    void report_progress() const {
        if (file_.options.progress)
            file_.options.progress(static_cast<double>(work_) / static_cast<double>(allowed_work_));
    }

    void start_afresh(std::size_t size) {
        table_.clear();
        taken_.clear();
        while (table_.size() < size) table_.push_back(take_new_world());
        judgement_ = judge_.judge(table_);
        has_changed_ = true;
    }

    World take_new_world() {
        while (true) {
            World world = pool_.draw(table_, dice_);
            if (taken_.insert(world).second) return world;
        }
    }

    void try_a_change() {
        World& place = table_[dice_.below(table_.size())];
        World old = std::exchange(place, take_new_world());
        Judgement next = judge_.judge(table_);
        work_ += next.work;
        has_changed_ = accepts(next.distance);
        if (has_changed_) {
            taken_.erase(old);
            judgement_ = std::move(next);
        } else {
            taken_.erase(place);
            place = std::move(old);
        }
    }

    /// Now and then it takes a small step back, which is the way out of a dead end.
    bool accepts(double distance) {
        if (distance <= judgement_.distance) return true;
        return distance <= judgement_.distance + 1 && dice_.chance(1, 60);
    }

    void keep_if_a_new_puzzle() {
        if (judgement_.distance > 0 || found_.contains(judgement_.counts) || is_the_original())
            return;
        std::string text = written();
        if (!is_proven(text)) {
            work_ += work_to_read_a_byte * text.size();
            return;
        }
        if (found_.empty()) allowed_work_ = std::min(most_work, work_ + work_past_the_first_puzzle);
        found_[judgement_.counts] = std::move(text);
    }

    [[nodiscard]] bool is_the_original() const {
        if (taken_.size() != file_.size) return false;
        for (Index world = 0; world < file_.size; ++world)
            if (!taken_.contains(world_of(file_, world))) return false;
        return true;
    }

    [[nodiscard]] std::string written() const {
        List<recipe::Number> values;
        for (const World& world : taken_) values.append(world.data(), file_.recipe.fields.size());
        return std::string{
            meaning::with_table(file_.plain, file_.recipe, values, judgement_.answer.data())
                .view()};
    }

    /// A table may lack a word that the dialogue names, so the text is read back.
    static bool is_proven(const std::string& text) {
        const auto again = load(text);
        return again && solve(*again).proven();
    }

    const LoadedFile& file_;
    const WorldPool& pool_;
    const Judge& judge_;
    Dice dice_;

    Table table_;
    std::set<World> taken_;  // the same worlds, in order
    Judgement judgement_;
    bool has_changed_ = false;  // the table, in this turn or at the end of the last

    std::uint64_t work_ = 0;
    std::uint64_t allowed_work_ = most_work;
    std::map<std::vector<Index>, std::string> found_;  // each puzzle's text, by its counts
};

}  // namespace cheryl::detail::generate
