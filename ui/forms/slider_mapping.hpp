#pragma once

#include "core/model/key.hpp"

namespace chaoslab::ui {

/// Maps a slider's whole positions to a key's values, which are round numbers in the unit shown.
class SliderMapping {
public:
    SliderMapping(const Key& key, AngleUnit angles);

    [[nodiscard]] int steps() const { return steps_; }
    [[nodiscard]] double valueAt(int position) const;

    /// The nearest position; an end, for a value beyond the slider's range.
    [[nodiscard]] int positionOf(double value) const;

private:
    Unit unit_;
    AngleUnit angles_;
    bool logarithmic_;
    bool whole_;
    Range shown_;
    double stride_ = 1; ///< between linear positions, in the unit shown
    int steps_;
};

} // namespace chaoslab::ui
