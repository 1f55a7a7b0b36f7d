#include "tests/support/places.hpp"

namespace chaoslab::test {

QString sourcePath(const QString& relative) {
    return QString::fromUtf8(CHAOSLAB_SOURCE "/") + relative;
}

QString programPath() {
    return QString::fromUtf8(CHAOSLAB_PROGRAM);
}

} // namespace chaoslab::test
