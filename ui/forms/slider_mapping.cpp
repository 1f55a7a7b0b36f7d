#include "ui/forms/slider_mapping.hpp"

#include "core/math/quantity_parser.hpp"

namespace chaoslab::ui {

SliderMapping::SliderMapping(const Key& key, AngleUnit angles)
    : unit_(key.unit), angles_(angles), logarithmic_(key.scale == SliderScale::Logarithmic),
      whole_(key.kind == KeyKind::Whole),
      shown_{shownValue(key.slider.low, key.unit, angles), shownValue(key.slider.high, key.unit, angles)} {
    if (logarithmic_) {
        constexpr double stepsInADecade = 20;
        steps_ = static_cast<int>(std::lround(std::log10(shown_.high / shown_.low) * stepsInADecade));
    } else {
        stride_ = whole_ ? 1 : std::pow(10, std::floor(std::log10(shown_.length() / 80)));
        shown_ = {std::ceil(shown_.low / stride_ - 1e-9) * stride_,
                  std::floor(shown_.high / stride_ + 1e-9) * stride_};
        steps_ = static_cast<int>(std::lround(shown_.length() / stride_));
    }
}

double SliderMapping::valueAt(int position) const {
    const double shown =
        logarithmic_ ? shown_.low * std::pow(shown_.high / shown_.low, position / static_cast<double>(steps_))
                     : (std::round(shown_.low / stride_) + position) * stride_;
    // By way of text, so that the value is exactly the one that typing it would give.
    const double value = parseQuantity(roundedNumber(shown, logarithmic_ ? 2 : 10), unit_, nullptr, angles_);
    return whole_ ? std::round(value) : value;
}

int SliderMapping::positionOf(double value) const {
    const double shown = std::clamp(shownValue(value, unit_, angles_), shown_.low, shown_.high);
    const double share = logarithmic_ ? std::log(shown / shown_.low) / std::log(shown_.high / shown_.low)
                                      : (shown - shown_.low) / shown_.length();
    return static_cast<int>(std::lround(share * steps_));
}

} // namespace chaoslab::ui
