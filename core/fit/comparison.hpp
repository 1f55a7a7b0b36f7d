#pragma once

#include "core/fit/fit.hpp"

namespace chaoslab {

/// How far one channel of the model lies from the measurement, over some rows.
struct Misfit {
    std::size_t count = 0;
    double sum = 0;
    double squares = 0;
    double lagged = 0; ///< the sum of the products of successive residuals

    [[nodiscard]] double rms() const { return count > 0 ? std::sqrt(squares / double(count)) : 0; }
};

/// The rows from the first up to `end`. Of each `stride` of them, every channel gives its first value.
struct FittedRows {
    std::size_t end = 0;
    std::size_t stride = 1;
};

/// Runs a model beside a measurement.
class Comparison {
public:
    struct Target {
        Channel channel;
        std::size_t column; ///< among the system's channels
        std::span<const double> values;
        double spread; ///< how widely the values vary; above 0
        double noise;  ///< as far as can be told without a model
    };

    /// Is given a row, the number of a target, and the measurement minus the model. Returns whether to go on.
    using Visitor = std::function<bool(std::size_t row, std::size_t target, double residual)>;

    /// Both must outlive it.
    Comparison(const FitRequest& request, const Measurement& measurement, Cancellation cancellation);

    [[nodiscard]] const std::vector<Target>& targets() const { return targets_; }
    [[nodiscard]] const std::vector<double>& times() const { return measurement_.times; }

    /// Visits every measured value in order of time, with the free keys at `free`. Throws Error if the model
    /// refuses these values or diverges.
    void run(std::span<const double> free, FittedRows rows, const Visitor& visit) const;

    /// The target of each value that `run` visits.
    [[nodiscard]] std::vector<std::size_t> layout(FittedRows rows) const;

    /// For each target, from the row `from` on.
    [[nodiscard]] std::vector<Misfit> misfits(std::span<const double> free, FittedRows rows,
                                              std::size_t from = 0) const;

private:
    /// Is given a row and the number of a target. Returns whether to go on.
    void forEachValue(FittedRows rows, const std::function<bool(std::size_t, std::size_t)>& visit) const;

    const FitRequest& request_;
    const Measurement& measurement_;
    Cancellation cancellation_;
    std::size_t ownChannels_;
    std::vector<Target> targets_;
};

/// The State keys as a run really starts: a system may mend a state that it does not allow.
Values actualStart(const System& system, const Values& values);

} // namespace chaoslab
