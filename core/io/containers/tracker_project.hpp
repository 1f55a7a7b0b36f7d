#pragma once

#include "core/io/measured/measured_table.hpp"

#include <QByteArray>

namespace chaoslab {

bool isTrackerProject(const QByteArray& bytes);

/// The marks of a .trk file as Tracker's own table has them: the time, the frame, and the x and y of each
/// point mass in the project's axes and scale. Throws InputError.
MeasuredTable trackerTable(const QByteArray& bytes, Cancellation cancellation);

} // namespace chaoslab
