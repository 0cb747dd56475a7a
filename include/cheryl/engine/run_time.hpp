// Runs a program at run time, with the passes that the compiler uses.
#pragma once

#include <cheryl/engine/cache.hpp>
#include <cheryl/engine/trace.hpp>
#include <cheryl/support/huge_pages.hpp>

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

namespace cheryl::detail {

/// A verdict needs only the survivors and the size of each column. An explanation needs it all.
enum class Keep { survivors, all };

/// For each column, the operation after which it can go.
inline std::vector<Index> last_uses(const Program& program, Keep keep) {
    std::vector<Index> last(program.ops.size(), absent);
    if (keep == Keep::all) return last;
    for (Index i = 0; i < program.ops.size(); ++i) {
        const Op& op = program.ops[i];
        for (const Index used : {i, op.live, op.a, op.b})
            if (used != absent) last[used] = i;
    }
    last[program.moments.back().shown] = absent;
    return last;
}

class Run {
public:
    /// Calls `progress(done, all)` before each operation.
    template <class Source, class Progress = void (*)(Index, Index)>
    Run(
        const Program& program, const Source& source, Keep keep,
        Progress progress = [](Index, Index) {})
        : program_{program}, memory_(program.ops.size()), columns_(program.ops.size()) {
        const std::vector<Index> last = last_uses(program, keep);
        for (Index i = 0; i < program.ops.size(); ++i) {
            progress(i, program.ops.size());
            const Op& op = program.ops[i];
            const Pass<const Index*> pass{op, input(op.live), input(op.a), input(op.b)};
            memory_[i] = zeros(op.kind == OpKind::select ? pass.live.size
                               : op.writes_marks()       ? pass.a.size
                                                         : source.size());
            Index* const out = memory_[i].get();
            columns_[i] = run_cache_aware(pass, source, out);
            for (const Index used : {i, op.live, op.a, op.b})
                if (used != absent && last[used] == i) memory_[used].reset();
        }
    }

    [[nodiscard]] Trace trace() const { return {program_, columns_.data()}; }

private:
    struct Free {
        void operator()(Index* numbers) const { std::free(numbers); }
    };
    using Memory = std::unique_ptr<Index, Free>;

    /// Unlike `new`, calloc does not touch the pages that a pass never writes.
    static Memory zeros(std::size_t count) {
        Memory memory{static_cast<Index*>(std::calloc(count + 1, sizeof(Index)))};
        if (!memory) throw std::bad_alloc{};
        prefer_huge_pages(memory.get(), count * sizeof(Index));
        return memory;
    }

    [[nodiscard]] Input<const Index*> input(Index i) const {
        if (i == absent) return {nullptr, 0};
        return {columns_[i].at, columns_[i].size};
    }

    const Program& program_;
    std::vector<Memory> memory_;
    std::vector<Column> columns_;
};

}  // namespace cheryl::detail
