#include "ui/export/figure_format.hpp"

#include "core/text/errors.hpp"

#include <QFileInfo>

namespace chaoslab::ui {

/// In the order of the enumerators.
const QStringList figureSuffixes{"png", "svg", "pdf", "gif", "mp4"};

FigureFormat formatOfFile(const QString& path) {
    const qsizetype index = figureSuffixes.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw InputError(Text::tr("the ending of %1 must say what to write: .%2")
                             .arg(path.toStdString(), figureSuffixes.join(", .").toStdString()));
    }
    return static_cast<FigureFormat>(index);
}

QString suffixOf(FigureFormat format) {
    return figureSuffixes[static_cast<qsizetype>(format)];
}

} // namespace chaoslab::ui
