// Work that is too long for one constant, cut into slices.
//
// A compiler's budget is for one constant evaluation. So each slice is a constant of its own, which
// takes up where the last one stopped. A Job has a `State` with a member `done`, and a function
// `run(state, out)` that writes up to `room` of its `Item`s and returns how many.
#pragma once

#include <cheryl/support/lap.hpp>

#include <utility>

namespace cheryl::detail::inline support {

/// The work that one slice may do, in Clang's steps. It is half of the limit, as work is estimated.
inline constexpr Index slice_budget = 500'000;
inline constexpr Index most_slices = 150;

template <class Job>
struct Piece {
    typename Job::Item items[Job::room]{};
    typename Job::State state;
    Index size = Job::run(state, items);

    constexpr explicit Piece(const typename Job::State& last_state) : state{last_state} {}
};

template <class Job, Index K>
inline constexpr Piece<Job> slice{slice<Job, K - 1>.state};

template <class Job>
inline constexpr Piece<Job> slice<Job, 0>{{}};

template <class Job, Index K = 0>
constexpr Index count_slices() {
    if constexpr (slice<Job, K>.state.done || K + 1 == most_slices) {
        return K + 1;
    } else {
        return count_slices<Job, K + 1>();
    }
}

/// It is not `done` if the job took too many slices.
template <class Job>
inline constexpr const typename Job::State& last_state = slice<Job, count_slices<Job>() - 1>.state;

/// All the items of a job, in one array.
template <class Job, class = std::make_integer_sequence<Index, count_slices<Job>()>>
struct Joined;

template <class Job, Index... K>
struct Joined<Job, std::integer_sequence<Index, K...>> {
    typename Job::Item items[(slice<Job, K>.size + ...) + 2]{};

    constexpr Joined() {
        Index size = 0;
        (append(slice<Job, K>, size), ...);
    }

    /// Two to a statement, since Clang counts those.
    constexpr void append(const Piece<Job>& piece, Index& size) {
        for (Index i = 0, end = piece.size, at = size; i < end; i += 2, at += 2)
            items[at] = piece.items[i], items[at + 1] = piece.items[i + 1];
        size += piece.size;
    }
};

template <class Job>
inline constexpr Joined<Job> joined{};

}  // namespace cheryl::detail::inline support
