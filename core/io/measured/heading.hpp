#pragma once

#include "core/io/measured/column_unit.hpp"

namespace chaoslab {

/// What stands above a column.
struct Heading {
    std::string name;
    std::string group; ///< the run or the track that it belongs to
    ColumnUnit unit;
    bool unitInferred = false; ///< "x_cm" may also be the x of a centre of mass
    std::string symbol;        ///< a second, shorter name
    int repeat = 1;            ///< 2 for the second column of this name and group

    /// From "Time (s) Run #1", "VideoAnalysis: X (m)", "t/s", "angle [°]" or "time_ms". A unit in a row of
    /// its own is given as `unitBelow`.
    static Heading read(std::string_view text, std::string_view unitBelow = {});

    /// The group, the name and any repeat: "Run #1: Time", "x 2".
    [[nodiscard]] std::string title() const;

    [[nodiscard]] bool namesTime() const;
};

/// The words and numbers of a name, in lower case and plain Latin letters: "θ_{1}" gives "theta" and "1".
std::vector<std::string> wordsOfName(std::string_view name);

/// The same for any two spellings of one name.
std::string plainName(std::string_view name);

} // namespace chaoslab
