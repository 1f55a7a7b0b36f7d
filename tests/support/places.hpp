#pragma once

#include <QString>

namespace chaoslab::test {

/// A file or folder of the source tree, given from its top.
QString sourcePath(const QString& relative);

/// The program that was built with the tests.
QString programPath();

} // namespace chaoslab::test
