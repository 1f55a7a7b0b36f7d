#pragma once

#include "core/text/errors.hpp"

#include <QString>

// Qt reads "\theta in C:\data" as a tab, "heta in C:data", and says nothing.

namespace chaoslab {

/// Throws an InputError that names the line and the fix, if a backslash in the text of a scenario was plainly
/// meant to stand for itself. In a file that version 1.0 saved, "\theta" may really be a tab and "heta", so
/// there it is read as that, with a warning.
void checkBackslashes(const QString& json, Warnings* warnings);

/// The same JSON, with every escape that `checkBackslashes` would doubt spelt as a number.
QByteArray withPlainEscapes(const QByteArray& json);

} // namespace chaoslab
