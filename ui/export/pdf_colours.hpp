#pragma once

#include <QByteArray>

namespace chaoslab::ui {

/// Qt names its colour space in place, among a page's resources. LibreOffice copies only the resources that
/// are objects of their own, so in a document that it exports the figure's lines would turn black. This makes
/// it one. A file that is not laid out as expected is returned as it is.
QByteArray withColourSpaceAsObject(QByteArray pdf);

} // namespace chaoslab::ui
