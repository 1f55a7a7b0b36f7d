#pragma once

#include <QString>

// The manual's commands that a test cannot run, because they build, install or test the program.

namespace chaoslab::test {

/// What is wrong with one, as far as can be told without running it; empty if nothing. It is a fault to be of
/// no known kind.
QString faultInUnrunCommand(const QString& command);

/// Whether code within a sentence is such a command, rather than a name or a value.
bool looksLikeACommand(const QString& span);

} // namespace chaoslab::test
