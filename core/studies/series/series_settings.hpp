#pragma once

#include "core/studies/study_field.hpp"

// The settings that all studies of a series share: which channel, of the model or of a measurement, and when.

namespace chaoslab {

/// From the end of the transient to the end of the duration.
Range studiedTime(const Study& study);

/// The same, and a little more, so that rounding loses no row at either end.
Range measuredTime(const Study& study);

/// The same question, asked of the whole of a measurement.
Study studyOfMeasurement(const Study& study, const Shared<Measurement>& measurement);

/// `--channel A`. In the form, the choice between the model and a measurement comes before it.
StudyField seriesField(StudyDraft draft, std::string& channel, const Text& label);

/// `title` has a %1 for the channel's symbol. The name of a measurement follows it.
Text seriesTitle(const Text& title, const Description& description, const Study& study,
                 const std::string& channel);

/// Throws InputError unless the model has the channel, or the measurement has `fewestRows` of it.
void checkSeries(const System& system, const Study& study, const std::string& channel,
                 std::size_t fewestRows);

/// The longest duration whose samples can be held.
double longestSeries(const Description& description);

/// Throws InputError if a study of the model has a longer one.
void checkSeriesLength(const System& system, const Study& study);

/// A channel that shows the motion well, and times that are long enough for statistics.
struct LongSeries {
    std::string channel;
    double transient = 0;
    double duration = 0;
};
LongSeries longSeriesOf(const System& system, const Description& description, const Values& values);

} // namespace chaoslab
