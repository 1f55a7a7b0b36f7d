#pragma once

#include "core/studies/structure/state_space.hpp"
#include "core/studies/study_job.hpp"

// How the studies of structure write states and eigenvalues, for readers and in tables.

namespace chaoslab::structure {

/// With a typographic minus.
std::string numberInWords(double number, int digits);

/// "x = 1.5 m". An angle is in degrees.
std::string valueInWords(const Channel& channel, double value, int digits = 4);

/// A key, named like a channel.
Channel channelOf(const Key& key);

/// "x from −1 to 1 m"
std::string rangeInWords(const Channel& channel, Range range, int digits = 4);

/// "x = 1; y = 2". Of a long state, only the first few.
std::string stateInWords(const StateSpace& space, const Vector& state);

/// "0.094 ± 10.2i; −13.9", likewise.
std::string spectrumInWords(std::span<const Complex> values, int digits = 4);

std::vector<StudyColumn> stateColumns(const StateSpace& space);

/// re1, im1, re2, im2, …
std::vector<StudyColumn> spectrumColumns(const StateSpace& space, Unit unit);
void appendSpectrum(std::vector<double>& row, std::span<const Complex> values);

/// That of a rate of growth in the system's time.
Unit perTimeUnit(const StateSpace& space);

/// The line that names the system's twin, if it has one.
std::vector<Readout> twinFindings(const System& system, const Values& values);

} // namespace chaoslab::structure
