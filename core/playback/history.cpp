#include "core/playback/history.hpp"

#include <atomic>

namespace chaoslab {
namespace {

std::uint64_t freshRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

SampleIndex SampleGrid::after(double time) const {
    if (time < 0) {
        return 0;
    }
    auto index = static_cast<SampleIndex>(std::min(time / interval, 1e18));
    while (index > 0 && timeOf(index) > time) {
        --index;
    }
    return index + (timeOf(index + 1) <= time ? 2 : 1);
}

SampleIndex SampleGrid::from(double time) const {
    const SampleIndex next = after(time);
    return next > 0 && timeOf(next - 1) == time ? next - 1 : next;
}

History::History(std::size_t channels, SampleGrid grid, std::size_t budgetBytes)
    : channels_(channels), grid_(grid), revision_(freshRevision()) {
    setBudget(budgetBytes);
}

void History::setBudget(std::size_t budgetBytes) {
    mostChunks_ = std::max<std::size_t>(2, budgetBytes / (channels_ * chunkSize * sizeof(double)));
}

Range History::extent(std::size_t channel, SampleIndex from, SampleIndex to) const {
    Range range;
    const auto last = static_cast<std::size_t>(std::clamp(to, begin_, end_) - begin_);
    for (auto at = static_cast<std::size_t>(std::clamp(from, begin_, end_) - begin_); at < last;) {
        const Chunk& chunk = chunks_[at / chunkSize];
        const std::size_t inChunk = at % chunkSize;
        if (inChunk == 0 && at + chunkSize <= last) {
            range.include(chunk.whole[channel]);
            at += chunkSize;
        } else if (at % blockSize == 0 && at + blockSize <= last) {
            range.include(chunk.blocks[channel * blocksInChunk + inChunk / blockSize]);
            at += blockSize;
        } else {
            range.include(chunk.values[channel * chunkSize + inChunk]);
            ++at;
        }
    }
    return range;
}

SampleIndex History::intactSince(std::uint64_t revision) const {
    SampleIndex intact = end_;
    if (revision == revision_) {
        return intact;
    }
    for (auto cut = recentCuts_.rbegin(); cut != recentCuts_.rend(); ++cut) {
        intact = std::min(intact, cut->at);
        if (cut->revisionBefore == revision) {
            return intact;
        }
    }
    return 0;
}

void History::append(std::span<const double> row) {
    const std::size_t inChunk = static_cast<std::size_t>(end_ - begin_) % chunkSize;
    if (inChunk == 0) {
        for (; chunks_.size() >= mostChunks_; begin_ += chunkSize) {
            chunks_.pop_front();
        }
        chunks_.push_back({std::vector<double>(channels_ * chunkSize),
                           std::vector<Range>(channels_ * blocksInChunk), std::vector<Range>(channels_)});
    }
    Chunk& chunk = chunks_.back();
    for (std::size_t channel = 0; channel < channels_; ++channel) {
        chunk.values[channel * chunkSize + inChunk] = row[channel];
    }
    if (inChunk % blockSize == blockSize - 1) {
        summarise(chunk, inChunk / blockSize);
    }
    ++end_;
}

void History::summarise(Chunk& chunk, std::size_t block) const {
    const auto rangeOf = [](const auto& items) {
        Range range;
        for (const auto& item : items) {
            range.include(item);
        }
        return range;
    };
    for (std::size_t channel = 0; channel < channels_; ++channel) {
        const std::span blocks = std::span(chunk.blocks).subspan(channel * blocksInChunk, blocksInChunk);
        blocks[block] =
            rangeOf(std::span(chunk.values).subspan(channel * chunkSize + block * blockSize, blockSize));
        if (block == blocksInChunk - 1) {
            chunk.whole[channel] = rangeOf(blocks);
        }
    }
}

void History::truncate(SampleIndex index) {
    if (index >= end_) {
        return;
    }
    if (index <= begin_) {
        restartAt(index);
        return;
    }
    end_ = index;
    chunks_.resize((static_cast<std::size_t>(end_ - begin_) + chunkSize - 1) / chunkSize);
    constexpr std::size_t cutsRemembered = 256;
    if (recentCuts_.size() == cutsRemembered) {
        recentCuts_.pop_front();
    }
    recentCuts_.push_back({revision_, index});
    revision_ = freshRevision();
}

void History::restartAt(SampleIndex index) {
    chunks_.clear();
    recentCuts_.clear();
    begin_ = end_ = index;
    revision_ = freshRevision();
}

} // namespace chaoslab
