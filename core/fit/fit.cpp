#include "core/fit/fit.hpp"

#include "core/fit/fit_remarks.hpp"
#include "core/fit/measured_series.hpp"
#include "core/fit/span_fit.hpp"
#include "core/text/suggestion.hpp"

namespace chaoslab {
namespace {

std::vector<Key> checkedFreeKeys(const FitRequest& request) {
    const Description description = request.system->describe(request.values);
    const std::vector<Key> fittable = fittableKeys(*request.system, request.values);
    std::vector<Key> keys;
    for (const std::string& id : request.free) {
        const Key& key = description.key(id);
        if (std::ranges::count(keys, key.id, &Key::id) > 0) {
            throw InputError(Text::tr("%1 is given twice").arg(inQuotes(id)));
        }
        if (std::ranges::count(fittable, id, &Key::id) == 0) {
            const Key* ruling = key.kind == KeyKind::Real && !key.appliesTo(request.values)
                                    ? &description.key(key.condition->key)
                                    : nullptr;
            throw InputError(
                ruling
                    ? Text::tr("%1 cannot be fitted, because it has no effect while %2 is %3")
                          .arg(id, ruling->id, ruling->exactText(request.values[ruling->id]))
                    : Text::tr("%1 cannot be fitted. These can: %2").arg(id, joined(idsOf(fittable), ", ")));
        }
        keys.push_back(key);
    }
    if (keys.empty()) {
        throw InputError(Text::tr("a fit needs at least one value that is free to change"));
    }
    return keys;
}

void checkFittedChannels(const FitRequest& request, const Measurement& measurement) {
    const std::vector<std::string> fittable = fittableChannels(*request.system, request.values, measurement);
    std::size_t count = 0;
    for (const std::string& id : request.channels) {
        if (std::ranges::count(fittable, id) == 0) {
            throw unknownName(Text::tr("the measurement has no values of %1"), id, fittable);
        }
        if (std::ranges::count(request.channels, id) > 1) {
            throw InputError(Text::tr("%1 is given twice").arg(inQuotes(id)));
        }
        count +=
            std::ranges::count_if(measurement.find(id)->values, [](double x) { return std::isfinite(x); });
    }
    if (request.channels.empty()) {
        throw InputError(Text::tr("a fit needs at least one measured channel"));
    }
    if (count <= request.free.size()) {
        throw InputError(Text::tr("a fit needs more measured values than free ones, but has %1 for %2")
                             .arg(count, request.free.size()));
    }
}

std::vector<double> firstGuess(const FitRequest& request, const Measurement& measurement) {
    const Values known = actualStart(*request.system, request.values) // for keys that are unset
                             .with(request.values)
                             .with(startingState(request.system->describe(request.values), measurement));
    return transformed(request.free, [&](const std::string& id) { return known[id]; });
}

/// Lengthens a fit to the whole measurement. If the model loses a channel that it had been following, no
/// single run shadows the data that far, and the result is the last span that it followed closely.
SpanFit longestFit(const Comparison& comparison, SpanFit trial, const std::function<void(double)>& progress) {
    const std::vector<Comparison::Target>& targets = comparison.targets();
    const auto within = [&](const std::vector<Misfit>& misfits, std::size_t i, double spreads,
                            double noises) {
        return misfits[i].rms() <= std::max(spreads * targets[i].spread, noises * targets[i].noise);
    };
    std::optional<SpanFit> close;
    std::vector<std::size_t> followed;
    while (trial.rows().end < comparison.times().size()) {
        const std::size_t before = trial.rows().end;
        try {
            trial.lengthen();
        } catch (const WorkError&) {
            if (!close) {
                throw;
            }
            return *close;
        }
        progress(double(trial.rows().end) / double(comparison.times().size()));

        const std::vector<Misfit> whole = comparison.misfits(trial.values(), trial.rows());
        const std::vector<Misfit> latest = comparison.misfits(trial.values(), trial.rows(), before);
        const auto isClose = [&](std::size_t i) { return !trial.bearsOn(i) || within(whole, i, 0.05, 2); };
        const auto isLost = [&](std::size_t i) { return trial.bearsOn(i) && !within(latest, i, 0.6, 4); };
        for (std::size_t i = 0; before == 0 && i < targets.size(); ++i) {
            if (isClose(i)) {
                followed.push_back(i);
            }
        }
        if (std::ranges::all_of(followed, isClose)) {
            close = trial;
        } else if (std::ranges::any_of(followed, isLost)) {
            return *close;
        }
    }
    return trial;
}

} // namespace

Values FitResult::values() const {
    Values all;
    for (const FittedKey& key : keys) {
        all.set(key.id, key.value);
    }
    return all;
}

std::vector<Key> fittableKeys(const System& system, const Values& values) {
    const Description own = system.describeOwn(values);
    std::vector<Key> keys;
    for (const Key* key : own.keys()) {
        if (key->kind == KeyKind::Real && key->role != KeyRole::Structure && key->appliesTo(values)) {
            keys.push_back(*key);
        }
    }
    return keys;
}

std::vector<std::string> fittableChannels(const System& system, const Values& values,
                                          const Measurement& measurement) {
    const Description own = system.describeOwn(values);
    std::vector<std::string> ids;
    for (const MeasuredChannel& channel : measurement.channels) {
        if (own.findChannel(channel.id) &&
            std::ranges::any_of(channel.values, [](double x) { return std::isfinite(x); })) {
            ids.push_back(channel.id);
        }
    }
    return ids;
}

FitResult fit(const FitRequest& request, const Measurement& measurement, Cancellation cancellation,
              const std::function<void(double)>& progress) {
    const std::vector<Key> keys = checkedFreeKeys(request);
    checkFittedChannels(request, measurement);
    const auto progressOver = [&](Range part) {
        return [&progress, part](double share) {
            if (progress) {
                progress(part.low + share * part.length());
            }
        };
    };

    constexpr double lengthening = 0.7; // of the whole work, roughly
    const Comparison comparison(request, measurement, cancellation);
    SpanFit best = longestFit(comparison, SpanFit(comparison, keys, firstGuess(request, measurement)),
                              progressOver({0, lengthening}));
    const bool atRest = best.converge(progressOver({lengthening, 1}));
    const LeastSquares::ErrorEstimate errors = best.estimateErrors();
    const std::vector<Misfit> misfits = comparison.misfits(best.values(), {best.rows().end});

    FitResult result{.span = measurement.times[best.rows().end - 1]};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        result.keys.push_back({keys[i].id, best.values()[i], errors.uncertainties[i]});
    }
    for (std::size_t i = 0; i < misfits.size(); ++i) {
        result.channels.push_back({request.channels[i], misfits[i].count > 0 ? misfits[i].rms() : missing});
    }
    result.remarks = remarksOn({request, keys, comparison, result, best.rows(), misfits, errors, atRest});
    return result;
}

} // namespace chaoslab
