#pragma once

#include "ui/charts/drawing/chart_content.hpp"

namespace chaoslab::ui {

/// The range of one axis when the chart follows the present. It depends on the recording alone, not on what
/// was drawn before, so a moment looks the same however it was reached.
Range followingRange(const ChartContent& content, std::size_t axis, double span, double now);

/// A round range for what the curves do on one axis between two times.
Range rangeBetween(const ChartContent& content, std::size_t axis, Range times,
                   RangeFit fit = RangeFit::Close);

/// Whether any curve has a place on every axis, now or in the samples held.
bool hasValues(const ChartContent& content);

} // namespace chaoslab::ui
