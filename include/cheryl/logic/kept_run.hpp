// The run that a solution's explanations share.
#pragma once

#include <cheryl/logic/run.hpp>

#include <atomic>
#include <memory>

namespace cheryl::detail::logic {

/// Few solutions are ever explained, so it is made when it is first asked for. Two threads that ask
/// at once may each make one, and the later is thrown away.
class KeptRun {
public:
    KeptRun() = default;
    KeptRun(const KeptRun&) = delete;
    KeptRun& operator=(const KeptRun&) = delete;
    ~KeptRun() { delete run_.load(); }

    const Run& get(const Program& program, const table::Source auto& source,
                   const Progress& progress) {
        const Run* kept = run_.load();
        if (kept != nullptr) return *kept;
        auto made = std::make_unique<const Run>(program, source, Keep::all, progress);
        return run_.compare_exchange_strong(kept, made.get()) ? *made.release() : *kept;
    }

private:
    std::atomic<const Run*> run_ = nullptr;
};

}  // namespace cheryl::detail::logic
