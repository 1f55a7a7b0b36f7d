#pragma once

#include "app/invocation.hpp"
#include "core/io/import/mapping.hpp"

namespace chaoslab {

/// Those that say which part of a measured file is wanted, and need no system.
std::vector<Flag> excerptFlags();

/// Those that say how its columns are meant.
std::vector<Flag> meaningFlags();

/// Both.
std::vector<Flag> dataFlags();

/// The DATA argument, read once.
class DataArgument {
public:
    explicit DataArgument(const Invocation& invocation);

    /// The part of it that was asked for. Prints its warnings.
    [[nodiscard]] MeasuredTable table() const;

    /// In the terms of `model`, as the flags say. Prints its warnings, and names the flags that have no
    /// bearing on the file. `anglesServeElsewhere` keeps `--angles` from being among them.
    [[nodiscard]] MappedTable importFor(const Run& model, const ValuesToTake& wanted = {},
                                        bool anglesServeElsewhere = false) const;

    /// Whether it gives the same numbers and the same warnings for both.
    [[nodiscard]] bool readsAlikeFor(const Run& one, const Run& other) const;

private:
    [[nodiscard]] std::size_t runAmong(std::span<const RecordedRun> runs) const;
    [[nodiscard]] MappedTable mappedFor(const Run& model, const ValuesToTake& wanted,
                                        Warnings& warnings) const;

    const Invocation& invocation_;
    Conventions asked_;
    MeasuredFile file_;
};

} // namespace chaoslab
