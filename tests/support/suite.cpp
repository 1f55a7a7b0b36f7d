#include "tests/support/suite.hpp"

#include "tests/support/places.hpp"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace chaoslab::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<int(const QStringList&)>> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, std::function<int(const QStringList&)> run) {
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), std::move(run)).second;
}

int runSuites(const QStringList& arguments) {
    // Neither the tests nor the programs that they start touch the user's own settings.
    const QTemporaryDir home;
    qputenv("CHAOSLAB_HOME", home.path().toUtf8());

    if (arguments.size() > 1) {
        const auto suite = suites().find(arguments[1]);
        if (suite == suites().end()) {
            qCritical("There is no suite %s", qPrintable(arguments[1]));
            return 2;
        }
        return suite->second(QStringList(arguments[0]) + arguments.mid(2));
    }
    return std::ranges::count_if(suites(), [&](const auto& suite) { return suite.second(arguments) != 0; }) >
           0;
}

QString dataFile(const QString& name) {
    return sourcePath("tests/data/" + name);
}

} // namespace chaoslab::test
