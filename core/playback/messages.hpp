#pragma once

#include "core/playback/history.hpp"
#include "core/run/run.hpp"

#include <chrono>
#include <memory>

// What passes between a Recording and the PlaybackEngine that computes for it. All are values, or are
// immutable.

namespace chaoslab {

/// Asks for a frame, and for the samples on the way to it.
struct Request {
    std::shared_ptr<const std::vector<Run>> runs; ///< the main run, then the ghosts
    std::vector<SampleIndex> firstSamples;        ///< for each run, the first that is wanted
    double time = 0;

    /// Under load the frame may be as early as this, once `patience` has run out.
    double earliest = infinity;
    std::chrono::microseconds patience{0};
    std::shared_ptr<const Request> beside; ///< for the companion, whose frame keeps up with the main run's
    double besideRate = 1;
};

/// Consecutive samples of copy 0 of one run, each with all channels.
struct Samples {
    std::size_t run = 0;
    SampleIndex first = 0;
    std::vector<double> rows;
    bool beside = false; ///< whether they are the companion's
};

/// Every copy of one run at one time.
struct RunFrame {
    double time = 0; ///< earlier than the frame's if the run has failed
    Conditions conditions;
    std::vector<double> rows; ///< all channels, copy by copy
    std::string failure;      ///< why the run goes no further
    std::optional<double> firstAdoption;
    std::optional<double> stiffSince;
};

/// The answer to a request, and the last thing sent for it.
struct Frame {
    std::vector<RunFrame> runs;
    std::vector<RunFrame> beside; ///< the companion's, if there is one
};

using Delivery = std::variant<Samples, Frame>;

} // namespace chaoslab
