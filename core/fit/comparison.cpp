#include "core/fit/comparison.hpp"

#include "core/fit/measured_series.hpp"
#include "core/solvers/divergence.hpp"

#include <utility>

namespace chaoslab {
namespace {

/// The standard deviation; but a constant is measured against its size, and an angle against a radian at
/// most.
double spreadOfMeasured(std::span<const double> values, Unit unit) {
    double count = 0;
    double mean = 0;
    double squares = 0;
    for (const double value : values) {
        if (std::isfinite(value)) {
            const double off = value - mean;
            mean += off / ++count;
            squares += off * (value - mean);
        }
    }
    constexpr double nothing = 1e-12;
    const double spread = std::max(std::sqrt(squares / count), 1e-3 * std::abs(mean));
    return std::min(spread > nothing ? spread : 1, fullTurn(unit).value_or(infinity) / (2 * pi));
}

} // namespace

Comparison::Comparison(const FitRequest& request, const Measurement& measurement, Cancellation cancellation)
    : request_(request), measurement_(measurement), cancellation_(cancellation) {
    const Description own = request.system->describeOwn(request.values);
    ownChannels_ = own.channels.size();
    for (const std::string& id : request.channels) {
        const std::size_t column = own.channel(id);
        const Channel& channel = own.channels[column];
        const MeasuredChannel& measured = *measurement.find(id);
        targets_.push_back({channel, column, measured.values, spreadOfMeasured(measured.values, channel.unit),
                            MeasuredSeries(measurement, measured, channel.unit).noise()});
    }
}

void Comparison::run(std::span<const double> free, FittedRows rows, const Visitor& visit) const {
    Values values = request_.values;
    for (std::size_t i = 0; i < free.size(); ++i) {
        values.set(request_.free[i], free[i]);
    }
    if (request_.system->checkTogether) {
        request_.system->checkTogether(values);
    }
    const std::unique_ptr<Trajectory> trajectory = request_.system->start(values);
    std::vector<double> model(ownChannels_);
    std::optional<std::size_t> observed;
    forEachValue(rows, [&](std::size_t row, std::size_t i) {
        if (std::exchange(observed, row) != row) {
            cancellation_.check();
            try {
                trajectory->advanceTo(times()[row], cancellation_);
            } catch (const Divergence& divergence) {
                throw divergence.named(request_.system->describeOwn(values));
            }
            trajectory->observe(model);
        }
        const Target& target = targets_[i];
        if (!std::isfinite(model[target.column])) {
            throw WorkError(
                Text::tr("with these values the model has no %1 to compare").arg(target.channel.id));
        }
        return visit(row, i, differenceIn(target.channel.unit, target.values[row], model[target.column]));
    });
}

void Comparison::forEachValue(FittedRows rows,
                              const std::function<bool(std::size_t, std::size_t)>& visit) const {
    std::vector<std::size_t> due(targets_.size()); // the row from which each target's next value is taken
    for (std::size_t row = 0; row < rows.end && !due.empty();
         row = std::max(row + 1, std::ranges::min(due))) {
        for (std::size_t i = 0; i < targets_.size(); ++i) {
            if (row >= due[i] && std::isfinite(targets_[i].values[row])) {
                due[i] = (row / rows.stride + 1) * rows.stride;
                if (!visit(row, i)) {
                    return;
                }
            }
        }
    }
}

std::vector<std::size_t> Comparison::layout(FittedRows rows) const {
    std::vector<std::size_t> order;
    forEachValue(rows, [&](std::size_t /*row*/, std::size_t target) {
        order.push_back(target);
        return true;
    });
    return order;
}

std::vector<Misfit> Comparison::misfits(std::span<const double> free, FittedRows rows,
                                        std::size_t from) const {
    std::vector<Misfit> all(targets_.size());
    std::vector<double> previous(targets_.size());
    run(free, rows, [&](std::size_t row, std::size_t target, double residual) {
        if (row >= from) {
            ++all[target].count;
            all[target].sum += residual;
            all[target].squares += residual * residual;
            all[target].lagged += residual * previous[target];
            previous[target] = residual;
        }
        return true;
    });
    return all;
}

Values actualStart(const System& system, const Values& values) {
    const Description own = system.describeOwn(values);
    std::vector<double> channels(own.channels.size());
    system.start(values)->observe(channels);
    Values state;
    for (const std::size_t channel : own.stateChannels()) {
        state.set(own.channels[channel].id, channels[channel]);
    }
    return state;
}

} // namespace chaoslab
