#include "tests/support/suite.hpp"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return chaoslab::test::runSuites(QCoreApplication::arguments());
}
