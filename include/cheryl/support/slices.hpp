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

/// Constructing it runs the job on from the last state: see the initialiser of `size`.
template <class Job>
struct Slice {
    typename Job::Item items[Job::room]{};
    typename Job::State state;
    Index size = Job::run(state, items);

    constexpr explicit Slice(const typename Job::State& before) : state{before} {}
};

template <class Job, Index K>
inline constexpr Slice<Job> slice{slice<Job, K - 1>.state};

template <class Job>
inline constexpr Slice<Job> slice<Job, 0>{{}};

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

/// `Size` of a job's items, from the one at `First`, in one array.
template <class Job, Index First, Index Size,
          class = std::make_integer_sequence<Index, count_slices<Job>()>>
struct Joined;

template <class Job, Index First, Index Size, Index... K>
struct Joined<Job, First, Size, std::integer_sequence<Index, K...>> {
    typename Job::Item items[Size + 1]{};

    constexpr Joined() {
        Index seen = 0;
        (append(slice<Job, K>.items, slice<Job, K>.size, seen), ...);
    }

    /// Takes what is wanted of a slice. `seen` counts the items of the slices so far.
    constexpr void append(const typename Job::Item (&from)[Job::room], Index size, Index& seen) {
        const Index offset = seen;
        seen += size;
        const Index begin = offset < First ? First : offset;
        const Index end = seen < First + Size ? seen : First + Size;
        if (begin >= end) return;
        for (Index i = begin - offset, stop = end - offset, at = begin - First; i != stop;)
            items[at++] = from[i++];
    }
};

template <class Job, Index First, Index Size>
inline constexpr Joined<Job, First, Size> joined{};

}  // namespace cheryl::detail::inline support
