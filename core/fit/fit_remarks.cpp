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
    for (const auto& degenerate : fit.degenerateSets) {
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

void remarkOnValues(const FitFindings& fit, Warnings& remarks) {
    for (std::size_t i = 0; i < fit.keys.size(); ++i) {
        const Key& key = fit.keys[i];
        const auto& [id, value, uncertainty] = fit.result.keys[i];
        if (std::isnan(uncertainty)) {
            continue;
        }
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

void remarkOnResiduals(const FitFindings& fit, Warnings& remarks) {
    std::vector<std::string> astray;
    std::vector<std::string> patterned;
    for (std::size_t i = 0; i < fit.misfits.size(); ++i) {
        const Misfit& misfit = fit.misfits[i];
        const Comparison::Target& target = fit.comparison.targets()[i];
        // Successive values of noise have a correlation of about 0 ± 1/√n.
        const double suspicious = std::max(0.3, 3 / std::sqrt(double(misfit.count)));
        if (misfit.rms() > std::max(0.5 * target.spread, 3 * target.noise)) {
            astray.push_back(remarkName(fit, target.channel));
        } else if (misfit.rms() > 1e-6 * target.spread && misfit.lagged > suspicious * misfit.squares) {
            patterned.push_back(remarkName(fit, target.channel));
        }
    }
    if (!astray.empty()) {
        warn(remarks,
             Text::tr("The model does not follow the measured %1. Set more values free, the starting "
                      "values among them, and check the data's units, origin and sense.")
                 .arg(joined(astray, ", ")));
    }
    if (!patterned.empty()) {
        warn(remarks, Text::tr("The residuals of %1 show a pattern, not just noise. Something is missing "
                               "from the model, so the values are less certain than stated.")
                          .arg(joined(patterned, ", ")));
    }
}

void remarkOnRows(const FitFindings& fit, Warnings& remarks) {
    const std::vector<double>& times = fit.comparison.times();
    const Unit unit = fit.request.system->describeOwn(fit.request.values).timeUnit;
    if (fit.rows.end < times.size()) {
        warn(remarks,
             Text::tr("The model follows the data only until t = %1 of %2; then chaos, or something "
                      "that the model lacks, takes over. The values and residuals are for that part.")
                 .arg(remarkQuantity(fit.result.span, unit), remarkQuantity(times.back(), unit)));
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
    remarkOnValues(findings, remarks);
    remarkOnResiduals(findings, remarks);
    return remarks;
}

} // namespace chaoslab
