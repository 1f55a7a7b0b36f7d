#include "ui/export/pdf_colours.hpp"

#include <QRegularExpression>

namespace chaoslab::ui {

QByteArray withColourSpaceAsObject(QByteArray pdf) {
    static const QRegularExpression ending(
        R"(^xref\s+0 (\d+)\s+(\d{10}.*)trailer(.*/Size )\d+(.*startxref\s+)\d+)",
        QRegularExpression::DotMatchesEverythingOption);
    const QByteArray inPlace = "/CSp /DeviceRGB";
    const qsizetype table = pdf.lastIndexOf("\nxref") + 1;
    const QRegularExpressionMatch parts = ending.match(QString::fromLatin1(pdf.mid(table)));
    const auto part = [&](int number) { return parts.captured(number).toLatin1(); };
    // The table counts the objects from 0, so its length is the next free number.
    const QByteArray reference = "/CSp " + part(1) + " 0 R";
    if (!parts.hasMatch() || !pdf.contains(inPlace) || reference.size() > inPlace.size()) {
        return pdf;
    }
    pdf.truncate(table);
    pdf.replace(inPlace, reference.leftJustified(inPlace.size())); // as long, so that no object moves
    pdf += part(1) + " 0 obj\n[/DeviceRGB]\nendobj\n";

    const QByteArray count = QByteArray::number(part(1).toInt() + 1);
    const QByteArray entry = QByteArray::number(table).rightJustified(10, '0') + " 00000 n \n";
    return pdf + "xref\n0 " + count + '\n' + part(2) + entry + "trailer" + part(3) + count + part(4) +
           QByteArray::number(pdf.size()) + "\n%%EOF\n";
}

} // namespace chaoslab::ui
