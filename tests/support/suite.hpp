#pragma once

#include "tests/support/closeness.hpp"

#include <QTest>

#include <functional>

namespace chaoslab::test {

/// Adds a Qt Test class to its program. `PROGRAM NAME [Qt Test's options]` runs the suite in NAME_test.cpp,
/// and the program alone runs them all.
bool registerSuite(const char* file, std::function<int(const QStringList& arguments)> run);

/// The body of main().
int runSuites(const QStringList& arguments);

/// A file under tests/data.
QString dataFile(const QString& name);

/// The message of the exception of type `Expected` that `action` throws; empty if it throws none.
template <class Expected>
QString messageOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Expected& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace chaoslab::test

#define CHAOSLAB_SUITE(Class)                                                                                \
    const bool registered##Class =                                                                           \
        chaoslab::test::registerSuite(__FILE__, [](const QStringList& arguments) {                           \
            Class suite;                                                                                     \
            return QTest::qExec(&suite, arguments);                                                          \
        });

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        const double actualValue = (actual);                                                                 \
        const double expectedValue = (expected);                                                             \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                       \
                 qPrintable(QString::asprintf("%s is %.17g, expected %.17g", #actual, actualValue,           \
                                              expectedValue)));                                              \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString wholeText = QString() + (text); /* a copy: `text` may refer into a temporary */        \
        QVERIFY2(wholeText.contains(part), qPrintable("the text is: " + wholeText));                         \
    } while (false)
