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

/// A hint about fresh memory, which the system is free to ignore.
inline void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    if (std::align(huge_page, huge_page, memory, bytes) != nullptr)
        madvise(memory, bytes / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

struct Free {
    void operator()(void* memory) const { std::free(memory); }
};

template <class T>
using Block = std::unique_ptr<T, Free>;

/// Unlike `new`, calloc does not touch the pages that are never written.
template <class T>
Block<T> zeros(std::size_t count) {
    Block<T> block{static_cast<T*>(std::calloc(count, sizeof(T)))};
#ifdef __cpp_exceptions
    if (!block) throw std::bad_alloc{};
#else
    if (!block && std::get_new_handler() != nullptr) std::get_new_handler()();
    if (!block) std::abort();
#endif
    prefer_huge_pages(block.get(), count * sizeof(T));
    return block;
}

}  // namespace cheryl::detail::inline support
