#pragma once

#include "core/text/errors.hpp"

#include <QXmlStreamReader>

namespace chaoslab {

/// Calls `visit` at the start of each element. Throws InputError where the XML is broken.
inline void forEachElement(QXmlStreamReader& xml, const std::function<void()>& visit) {
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            visit();
        } else if (xml.isDTD()) {
            xml.raiseError("DOCTYPE"); // whose entities could make a short text long
        }
    }
    if (xml.hasError()) {
        throw InputError(Text::tr("it is damaged at line %1 of its XML: %2")
                             .arg(xml.lineNumber(), xml.errorString().toStdString()));
    }
}

} // namespace chaoslab
