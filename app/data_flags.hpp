#pragma once

#include "app/invocation.hpp"
#include "core/io/measured/mapping.hpp"

namespace chaoslab {

/// `--map`, and the flags that say how a measured file's angles and positions are meant.
std::vector<Flag> dataFlags();

/// The DATA argument, read once.
class DataArgument {
public:
    explicit DataArgument(const Invocation& invocation);

    /// In the terms of `run`, as those flags say. Prints its warnings, and names the flags that have no
    /// bearing on the file. `anglesServeElsewhere` keeps `--angles` from being among them.
    [[nodiscard]] Measurement measurementFor(const Run& run, bool anglesServeElsewhere = false) const;

    /// Whether it gives the same numbers and the same warnings for both.
    [[nodiscard]] bool readsAlikeFor(const Run& one, const Run& other) const;

private:
    [[nodiscard]] MappedTable mappedFor(const Run& run, Warnings& warnings) const;

    const Invocation& invocation_;
    Conventions asked_;
    MeasuredTable table_;
};

} // namespace chaoslab
