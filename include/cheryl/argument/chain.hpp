// The shortest chain of look-alikes from one world to any of some others.
#pragma once

#include <cheryl/argument/reason.hpp>

namespace cheryl::detail::argument {

/// A search in breadth, which opens each cell of each agent once.
class ChainFinder {
public:
    constexpr ChainFinder(const Record& record, Range group, Index moment)
        : record_{record},
          group_{group},
          moment_{moment},
          most_cells_{table::longest_column(record.table_size())},
          first_(group.size() * most_cells_),
          next_(group.size() * record.table_size()),
          came_from_(record.table_size()) {
        const Worlds heard = record.heard(moment);
        // Each world goes on the front of its cell's list, so that ends up in table order.
        for (Index member = 0; member < group.size(); ++member)
            for (Index i = heard.size(); i-- > 0;)
                next(member, heard[i]) = std::exchange(first(member, heard[i]), heard[i] + 1);
    }

    /// There must be such a chain. It is empty if it begins at an end.
    constexpr List<Hop> between(Index start, Worlds ends) && {
        List<Index> reached;
        reached.push(start);
        came_from_[start].world = start;
        Index place = 0;
        for (; !ends.contains(reached[place]); ++place) {
            const Index world = reached[place];
            for (Index member = 0; member < group_.size(); ++member) {
                // It empties the cell's list as it takes it, so that no other world opens it again.
                for (Index other = std::exchange(first(member, world), 0); other != 0;
                     other = next(member, other - 1)) {
                    if (came_from_[other - 1].world != absent) continue;
                    came_from_[other - 1] = {agent(member), world};
                    reached.push(other - 1);
                }
            }
        }
        return walked_back(start, reached[place]);
    }

private:
    [[nodiscard]] constexpr Index agent(Index member) const {
        return record_.script.members[group_.begin + member];
    }

    // Each cell is a linked list. An entry is 1 more than a world, or 0 at the end.
    constexpr Index& first(Index member, Index world) {
        return first_[member * most_cells_ + record_.cells_of(agent(member), moment_)[world]];
    }
    constexpr Index& next(Index member, Index world) {
        return next_[member * record_.table_size() + world];
    }

    [[nodiscard]] constexpr List<Hop> walked_back(Index start, Index end) const {
        Index length = 0;
        for (Index world = end; world != start; world = came_from_[world].world) ++length;
        List<Hop> chain(length);
        for (Index world = end; world != start; world = came_from_[world].world)
            chain[--length] = {came_from_[world].agent, world};
        return chain;
    }

    const Record& record_;
    Range group_;
    Index moment_;
    Index most_cells_;
    List<Index> first_;
    List<Index> next_;
    List<Hop> came_from_;
};

}  // namespace cheryl::detail::argument
