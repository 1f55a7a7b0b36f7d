#include "core/fit/fit_remarks.hpp"

#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

std::string remarkQuantity(double value, Unit unit) {
    return withUnit(roundedNumber(value, 3), unit);
}

std::string remarkName(const FitFindings& fit, const auto& keyOrChannel) {
    if (fit.request.naming == Naming::Ids) {
        return keyOrChannel.id;
    }
    return keyOrChannel.symbol.empty() ? inQuotes(keyOrChannel.label.str()) : keyOrChannel.symbol;
}

/// Returns the names of the State keys that the model would not start from.
std::vector<std::string> remarkOnStart(const FitFindings& fit, Warnings& remarks) {
    const Values fitted = fit.request.values.with(fit.result.values());
    const Values actual = actualStart(*fit.request.system, fitted);
    std::vector<std::string> refused;
    for (const Key& key : fit.keys) {
        const double wanted = fitted[key.id];
        if (key.unit == Unit::Metre && std::abs(actual.find(key.id).value_or(wanted) - wanted) > 1e-6) {
            refused.push_back(remarkName(fit, key));
            warn(remarks, Text::tr("The model cannot start at %1 = %2, and starts at %3 instead. Shift the "
                                   "data's origin, so that the whole motion lies within the scene.")
                              .arg(refused.back(), remarkQuantity(wanted, key.unit),
                                   remarkQuantity(actual[key.id], key.unit)));
        }
    }
    return refused;
}

void remarkOnDegeneracy(const FitFindings& fit, const std::vector<std::string>& explained,
                        Warnings& remarks) {
    for (const auto& degenerate : fit.errors.degenerateSets) {
        const std::vector<std::string> names =
            transformed(degenerate.unknowns, [&](std::size_t i) { return remarkName(fit, fit.keys[i]); });
        if (names.size() == 1 && std::ranges::count(explained, names.front()) > 0) {
            continue;
        }
        const Text remark =
            names.size() == 1
                ? Text::tr("The data cannot determine %1: it has no visible effect on what was measured.")
            : degenerate.commonFactor
                ? Text::tr(
                      "The data cannot determine %1 separately: multiplied by one common factor, they give "
                      "the same motion. Measure one of them, and hold it fixed.")
                : Text::tr("The data cannot determine %1 separately: a change in one can be made up for by "
                           "the others. Hold one of them fixed, and fit again.");
        warn(remarks, remark.arg(joined(names, ", ")));
    }
}

/// Parameters that are determined, but each far less well than it would be alone.
void remarkOnTradeOffs(const FitFindings& fit, Warnings& remarks) {
    const std::size_t count = fit.keys.size();
    std::vector<std::size_t> loose;
    for (std::size_t i = 0; i < count; ++i) {
        const FittedKey& key = fit.result.keys[i];
        if (fit.keys[i].role == KeyRole::Parameter && fit.errors.inflations[i] > 5 &&
            key.uncertainty > 0.03 * std::abs(key.value)) {
            loose.push_back(i);
        }
    }
    std::vector<std::string> names;
    for (const std::size_t i : loose) {
        const auto tradesWith = [&](std::size_t j) {
            return j != i && std::abs(fit.errors.correlations[i * count + j]) > 0.9;
        };
        if (std::ranges::any_of(loose, tradesWith)) {
            names.push_back(remarkName(fit, fit.keys[i]));
        }
    }
    if (!names.empty()) {
        warn(remarks,
             Text::tr("The data can hardly tell %1 apart: a change in one is nearly made up for by another. "
                      "Measure one of them, and hold it fixed.")
                 .arg(joined(names, ", ")));
    }
}

/// A wrong length, scale or clock goes into gravity, and leaves the residuals as small as ever.
void remarkOnGravity(const FitFindings& fit, std::size_t i, Warnings& remarks) {
    const Key& key = fit.keys[i];
    const FittedKey& fitted = fit.result.keys[i];
    const auto isFarFrom = [&](double usual) {
        return std::abs(fitted.value - usual) > std::max(0.2 * usual, 3 * fitted.uncertainty);
    };
    if (key.unit == Unit::MetrePerSecondSquared && !key.landmarks.empty() && key.standard &&
        isFarFrom(*key.standard) && isFarFrom(fit.request.values[key.id])) {
        warn(
            remarks,
            Text::tr(
                "%1 is far from the usual %2. It rests on the lengths and the times, so check those, and the "
                "scale and frame rate of a video.")
                .arg(remarkName(fit, key), remarkQuantity(*key.standard, key.unit)));
    }
}

void remarkOnValues(const FitFindings& fit, Warnings& remarks) {
    for (std::size_t i = 0; i < fit.keys.size(); ++i) {
        const Key& key = fit.keys[i];
        const auto& [id, value, uncertainty] = fit.result.keys[i];
        if (std::isnan(uncertainty)) {
            continue;
        }
        remarkOnGravity(fit, i, remarks);
        if (value == key.limits.low || value == key.limits.high) {
            warn(remarks, Text::tr("The fit stopped %1 at its limit of %2.")
                              .arg(remarkName(fit, key), remarkQuantity(value, key.unit)));
        } else if (key.role == KeyRole::Parameter && uncertainty > std::abs(value)) {
            warn(remarks,
                 Text::tr("The data cannot tell %1 from 0: its uncertainty is larger than its value.")
                     .arg(remarkName(fit, key)));
        }
    }
}

bool hasPattern(const Misfit& misfit, const Comparison::Target& target) {
    // Successive values of noise have a correlation of about 0 ± 1/√n.
    const double suspicious = std::max(0.3, 3 / std::sqrt(double(misfit.count)));
    return misfit.rms() > 1e-6 * target.spread && misfit.lagged > suspicious * misfit.squares;
}

void remarkOnResiduals(const FitFindings& fit, Warnings& remarks) {
    const std::vector<Comparison::Target>& targets = fit.comparison.targets();
    // One channel may be all noise, as the x of a dropped ball is. If every one seems so, nothing was fitted.
    const bool followsNone =
        std::ranges::equal(fit.misfits, targets, [](const Misfit& misfit, const auto& target) {
            return misfit.rms() > 0.5 * target.spread;
        });
    std::vector<std::string> astray, rough, patterned;
    double worst = 0;
    Warnings offsets;
    for (std::size_t i = 0; i < fit.misfits.size(); ++i) {
        const Misfit& misfit = fit.misfits[i];
        const Comparison::Target& target = targets[i];
        const std::string name = remarkName(fit, target.channel);
        const bool beyondNoise = misfit.rms() > 3 * target.noise;
        if (followsNone || (beyondNoise && misfit.rms() > 0.5 * target.spread)) {
            astray.push_back(name);
        } else if (misfit.rms() > 0.1 * target.spread &&
                   (beyondNoise || misfit.lagged > 0.7 * misfit.squares)) {
            rough.push_back(name);
            worst = std::max(worst, misfit.rms() / target.spread);
        } else if (hasPattern(misfit, target)) {
            patterned.push_back(name);
        }
        const double mean = misfit.sum / double(misfit.count);
        if (hasPattern(misfit, target) && std::abs(mean) > 0.8 * misfit.rms() &&
            std::abs(mean) > 0.01 * target.spread) {
            warn(offsets,
                 Text::tr("The measured %1 is off the model's by about %2 throughout. Check its zero.")
                     .arg(name, remarkQuantity(mean, target.channel.unit)));
        }
    }
    if (!astray.empty()) {
        warn(remarks, Text::tr("The fit is poor: the model does not follow the measured %1. Set more values "
                               "free, the starting "
                               "values among them, and check the data's units, origin and sense.")
                          .arg(joined(astray, ", ")));
    }
    if (!rough.empty()) {
        warn(remarks,
             Text::tr(
                 "The fit is poor: the residuals of %1 are up to %2% of the motion itself. The model lacks "
                 "something, or a value that is held is wrong.")
                 .arg(joined(rough, ", "), std::round(100 * worst)));
    }
    std::ranges::move(offsets, std::back_inserter(remarks));
    if (!patterned.empty()) {
        warn(remarks,
             Text::tr(
                 "The residuals of %1 show a pattern. The uncertainties allow for noise that lingers, but "
                 "not for something that the model lacks.")
                 .arg(joined(patterned, ", ")));
    }
}

void remarkOnRows(const FitFindings& fit, Warnings& remarks) {
    const std::vector<double>& times = fit.comparison.times();
    const Unit unit = fit.request.system->describeOwn(fit.request.values).timeUnit;
    if (fit.rows.end < times.size()) {
        // Chaos ends every fit in the end, but until then a model that is right leaves only noise.
        const bool early =
            5 * fit.rows.end < times.size() &&
            !std::ranges::equal(fit.misfits, fit.comparison.targets(), std::not_fn(hasPattern));
        const Text remark =
            early
                ? Text::tr(
                      "The fit is poor: the model follows the data only until t = %1 of %2, and not closely. "
                      "The values and residuals are for that part.")
                : Text::tr("The model follows the data only until t = %1 of %2; then chaos, or something "
                           "that the model lacks, takes over. The values and residuals are for that part.");
        warn(remarks, remark.arg(remarkQuantity(fit.result.span, unit), remarkQuantity(times.back(), unit)));
    }
    if (fit.rows.stride > 1) {
        warn(
            remarks,
            Text::tr("There are so many rows that the values rest on one in every %1.").arg(fit.rows.stride));
    }
    if (!fit.atRest) {
        warn(remarks, Text::tr("The values were still changing when the fit ended. Fit again from them."));
    }
}

} // namespace

Warnings remarksOn(const FitFindings& findings) {
    Warnings remarks;
    remarkOnRows(findings, remarks);
    remarkOnDegeneracy(findings, remarkOnStart(findings, remarks), remarks);
    remarkOnTradeOffs(findings, remarks);
    remarkOnValues(findings, remarks);
    remarkOnResiduals(findings, remarks);
    return remarks;
}

} // namespace chaoslab
