// Large blocks of memory. With millions of worlds, page faults and address translation cost more
// than the passes do.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace cheryl::detail::inline support {

inline constexpr std::size_t huge_page = std::size_t{2} << 20;

/// A hint about fresh memory, which the system is free to ignore.
inline void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (std::align(huge_page, huge_page, memory, bytes) != nullptr)
        madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

/// Frees what was allocated, which may begin before the aligned block does.
struct Free {
    void* allocated = nullptr;

    void operator()(void* /*aligned*/) const { std::free(allocated); }
};

template <class T>
using Block = std::unique_ptr<T, Free>;

enum class Contents { zeros, anything };

[[noreturn]] inline void run_out_of_memory() {
#ifdef __cpp_exceptions
    throw std::bad_alloc{};
#else
    if (std::get_new_handler() != nullptr) std::get_new_handler()();
    std::abort();
#endif
}

/// Unlike `new`, calloc does not touch the pages that are never written. So a large block can have
/// room to spare, in which to begin and end on huge pages.
template <class T>
Block<T> allocate(std::size_t count, Contents contents = Contents::zeros) {
    constexpr std::size_t in_two_pages = 2 * huge_page / sizeof(T);
    const std::size_t spare = count < in_two_pages ? 0 : in_two_pages;
    void* const allocated = contents == Contents::zeros ? std::calloc(count + spare, sizeof(T))
                                                        : std::malloc((count + spare) * sizeof(T));
    if (allocated == nullptr) run_out_of_memory();
    void* first = allocated;
    std::size_t bytes = (count + spare) * sizeof(T);
    if (spare > 0) std::align(huge_page, huge_page, first, bytes);
    prefer_huge_pages(first, bytes);
    return {static_cast<T*>(first), {allocated}};
}

}  // namespace cheryl::detail::inline support
