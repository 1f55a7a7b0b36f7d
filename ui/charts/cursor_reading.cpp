#include "ui/charts/cursor_reading.hpp"

#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

constexpr int cursorDigits = 4;

/// "m/s", "m/s²", "J/(m/s)".
QString quotientUnit(Unit over, Unit under) {
    const QString top = QString::fromUtf8(symbolOf(over));
    const QString bottom = QString::fromUtf8(symbolOf(under));
    const auto enclosed = [](const QString& unit) {
        return unit.contains('/') || unit.contains(u'·') ? '(' + unit + ')' : unit;
    };
    if (over == under || bottom.isEmpty()) {
        return over == under ? QString() : top;
    }
    if (top.startsWith(bottom + '/')) {
        return '1' + top.mid(bottom.size());
    }
    if (top.endsWith('/' + bottom)) {
        return top + u'²';
    }
    return (top.isEmpty() ? "1" : enclosed(top)) + '/' + enclosed(bottom);
}

QString curveLine(const Curve& curve, CursorSamples samples) {
    const bool reached = hasReached(curve, samples[0]) && hasReached(curve, samples[1]);
    const auto at = [&](const CoordinateReader& reading, std::size_t cursor) {
        return reached ? reading.factor * reading.sample(curve.history(), samples[cursor]) : missing;
    };
    QStringList parts;
    std::array<double, 2> change{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const CoordinateReader& reading = curve.readings[axis];
        change[axis] = at(reading, 1) - at(reading, 0);
        if (reading.source == CoordinateReader::Source::Channel) {
            const QString& symbol = curve.symbols[axis];
            parts.append(readoutEquation(
                u'Δ' + (symbol.size() > 2 || symbol.startsWith(u'Δ') ? '(' + symbol + ')' : symbol),
                change[axis], reading.unit, cursorDigits));
        }
    }
    const CoordinateReader& upright = curve.readings[1];
    const double slope =
        (upright.logarithmic ? std::log(std::abs(at(upright, 1) / at(upright, 0))) : change[1]) / change[0];
    const QString unit =
        quotientUnit(upright.logarithmic ? Unit::None : upright.unit, curve.readings[0].unit);
    const QString value = !std::isfinite(slope)
                              ? "–"
                              : typesetNumber(slope, cursorDigits) +
                                    (unit.isEmpty() || unit.startsWith(u'°') ? "" : " ") + unit;
    parts.append((upright.logarithmic ? ChartContent::tr("growth rate = %1") : ChartContent::tr("slope = %1"))
                     .arg(value));
    return parts.replaceInStrings(" ", "\u00a0").join("    ");
}

} // namespace

bool wrapsBetween(const Curve& curve, CursorSamples samples) {
    return std::ranges::any_of(curve.readings, [&](const CoordinateReader& reading) {
        const auto turns = [&](SampleIndex sample) {
            return std::nearbyint(reading.factor * reading.sample(curve.history(), sample) / reading.turn);
        };
        return reading.turn > 0 && turns(samples[0]) != turns(samples[1]);
    });
}

bool hasReached(const Curve& curve, SampleIndex sample) {
    return sample >= curve.history().begin() && sample < curve.track->pastEnd();
}

std::vector<Curve> mainCurves(const ChartContent& content) {
    std::vector<Curve> curves = content.curves;
    std::erase_if(curves, [](const Curve& curve) { return curve.run != 0; });
    return curves;
}

QStringList cursorLines(const ChartContent& content, CursorSamples samples) {
    const std::vector<Curve> curves = mainCurves(content);
    if (curves.empty()) {
        return {};
    }
    const auto time = [&](const QString& name, SampleIndex sample) {
        const Track& track = *curves.front().track;
        return readoutEquation(name, track.history.grid().timeOf(sample), track.description.timeUnit, 10)
            .replace(' ', u'\u00a0');
    };
    QStringList lines{time("Δt", samples[1] - samples[0]) + "    " + time("A", samples[0]) + "    " +
                      time("B", samples[1])};
    for (const Curve& curve : curves) {
        lines.append(curveLine(curve, samples));
    }
    return lines;
}

QString cursorCaption(const QStringList& lines) {
    constexpr qsizetype mostLines = 4;
    return lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? " …" : "");
}

std::optional<SampleIndex> nextPeak(const Curve& curve, SampleIndex from, int direction) {
    const auto height = [&](SampleIndex sample) { return curve.readings[1].sample(curve.history(), sample); };
    const SampleIndex first = curve.history().begin() + 1;
    const SampleIndex last = curve.track->pastEnd() - 2;
    for (SampleIndex sample = direction > 0 ? std::max(from + 1, first) : std::min(from - 1, last);
         sample >= first && sample <= last; sample += direction) {
        if (height(sample) > height(sample - 1) && height(sample) >= height(sample + 1)) {
            return sample;
        }
    }
    return std::nullopt;
}

} // namespace chaoslab::ui
