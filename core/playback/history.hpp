#pragma once

#include "core/math/geometry.hpp"

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

namespace chaoslab {

/// Sample i belongs to the time i × the system's sample interval.
using SampleIndex = std::int64_t;

/// The times at which a run is sampled for trails and charts.
struct SampleGrid {
    double interval = 0.01;

    /// Divided by the rate, sample 70 of 0.01 s lies at 0.7 exactly, as a table's row does.
    [[nodiscard]] double timeOf(SampleIndex index) const {
        return static_cast<double>(index) / (1 / interval);
    }

    /// The first sample later than `time`.
    [[nodiscard]] SampleIndex after(double time) const;

    /// The first sample at `time` or later.
    [[nodiscard]] SampleIndex from(double time) const;
};

/// An unbroken stretch of one run's samples. It is a cache: beyond its budget it forgets the oldest.
class History {
public:
    static constexpr std::size_t standardBudget = std::size_t{160} << 20;

    History(std::size_t channels, SampleGrid grid, std::size_t budgetBytes = standardBudget);

    [[nodiscard]] const SampleGrid& grid() const { return grid_; }
    [[nodiscard]] SampleIndex begin() const { return begin_; }
    [[nodiscard]] SampleIndex end() const { return end_; }

    /// `index` must lie in [begin, end).
    [[nodiscard]] double value(std::size_t channel, SampleIndex index) const {
        const auto offset = static_cast<std::size_t>(index - begin_);
        return chunks_[offset / chunkSize].values[channel * chunkSize + offset % chunkSize];
    }

    /// The least and greatest value among the samples [from, to) that are held. It reads summaries, so an
    /// hour costs little more than a second.
    [[nodiscard]] Range extent(std::size_t channel, SampleIndex from, SampleIndex to) const;

    /// Whenever samples that were held are replaced, this changes to a number that no history has had. What
    /// was drawn from an earlier revision holds only before `intactSince(thatRevision)`.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] SampleIndex intactSince(std::uint64_t revision) const;

    void append(std::span<const double> row);

    /// Forgets the samples from `index` on.
    void truncate(SampleIndex index);

    /// Forgets everything; the next sample appended is `index`.
    void restartAt(SampleIndex index);

    void setBudget(std::size_t budgetBytes);

private:
    static constexpr std::size_t blockSize = 64;
    static constexpr std::size_t blocksInChunk = 64;
    static constexpr std::size_t chunkSize = blockSize * blocksInChunk;

    /// Channel by channel. A summary is written when its block or chunk is complete.
    struct Chunk {
        std::vector<double> values;
        std::vector<Range> blocks;
        std::vector<Range> whole;
    };

    struct Cut {
        std::uint64_t revisionBefore;
        SampleIndex at;
    };

    void summarise(Chunk& chunk, std::size_t block) const;

    std::size_t channels_;
    SampleGrid grid_;
    std::size_t mostChunks_ = 2;
    std::deque<Chunk> chunks_;
    SampleIndex begin_ = 0;
    SampleIndex end_ = 0;
    std::uint64_t revision_;
    std::deque<Cut> recentCuts_;
};

} // namespace chaoslab
