#include "core/studies/sweep/fitted_line.hpp"

namespace chaoslab {
namespace {

/// "4.003 ± 0.012", with no more digits than the uncertainty warrants.
std::string withUncertainty(double value, double uncertainty) {
    if (!(uncertainty > 1e-7 * std::abs(value))) {
        return roundedNumber(value, 7);
    }
    const double last = std::floor(std::log10(uncertainty)) - 1;
    const int digits = static_cast<int>(std::max(1.0, std::floor(std::log10(std::abs(value))) - last + 1));
    return last < 0 && last >= -7 ? fixedNumber(value, static_cast<int>(-last)) + " ± " +
                                        fixedNumber(uncertainty, static_cast<int>(-last))
                                  : roundedNumber(value, digits) + " ± " + roundedNumber(uncertainty, 2);
}

Text slopeOn(const StudyAxis& x, const StudyAxis& y, const std::string& slope) {
    if (x.logarithmic && y.logarithmic) {
        return Text::tr("slope %1").arg(slope);
    }
    const std::string rise =
        y.logarithmic ? Text::tr("%1 decades").arg(slope).str() : withUnit(slope, y.unit);
    if (x.logarithmic) {
        return Text::tr("slope %1 per decade").arg(rise);
    }
    return x.unit == Unit::None ? Text::tr("slope %1").arg(rise)
                                : Text::tr("slope %1 per %2").arg(rise, symbolOf(x.unit));
}

} // namespace

FittedLine fittedLine(std::span<const Point> points, std::size_t offered, const StudyAxis& x,
                      const StudyAxis& y) {
    std::vector<Point> places;
    Range span;
    Point middle;
    for (const Point point : points) {
        if (const Point place{x.placeOf(point.x), y.placeOf(point.y)}; std::isfinite(place.x + place.y)) {
            places.push_back(place);
            span.include(place.x);
            middle = middle + place;
        }
    }
    FittedLine line{{.joined = true, .style = TraceStyle::Guide}};
    line.finding.help =
        Text::tr("A straight line by least squares, on the axes as they are shown. The uncertainties "
                 "are standard errors, from the scatter about it. Points with a warning are left out.");
    if (places.size() < 3 || !(span.length() > 0)) {
        line.finding.text = Text::tr("no line: it needs three sound points").str();
        return line;
    }
    const auto count = static_cast<double>(places.size());
    middle = 1 / count * middle;
    double squares = 0, products = 0, misses = 0;
    for (const Point place : places) {
        squares += std::pow(place.x - middle.x, 2);
        products += (place.x - middle.x) * (place.y - middle.y);
    }
    const double slope = products / squares;
    const auto heightAt = [&](double place) { return middle.y + slope * (place - middle.x); };
    for (const Point place : places) {
        misses += std::pow(place.y - heightAt(place.x), 2);
    }
    const double variance = misses / (count - 2);
    Text words = slopeOn(x, y, withUncertainty(slope, std::sqrt(variance / squares)));
    if (!x.logarithmic && !y.logarithmic) {
        const double uncertainty = std::sqrt(variance * (1 / count + middle.x * middle.x / squares));
        words = Text::tr("%1, intercept %2")
                    .arg(words, withUnit(withUncertainty(heightAt(0), uncertainty), y.unit));
    }
    if (places.size() < offered) {
        words = Text::tr("%1 (%2 of %3 points)")
                    .arg(words, std::to_string(places.size()), std::to_string(offered));
    }
    line.finding.text = words.str();
    line.trace.straightAsShown = true;
    for (const double end : {span.low, span.high}) {
        line.trace.points.push_back({x.valueAt(end), y.valueAt(heightAt(end))});
    }
    return line;
}

} // namespace chaoslab
