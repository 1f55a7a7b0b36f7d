#include "ui/export/svg_fonts.hpp"

#include <QGlyphRun>
#include <QRawFont>
#include <QTextLayout>
#include <QXmlStreamReader>

#include <hb-subset.h>
#include <map>
#include <memory>
#include <set>

namespace chaoslab::ui {
namespace {

using Characters = std::set<char32_t>;
using HarfBuzzFace = std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)>;
using HarfBuzzBlob = std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)>;

/// The family, the weight and the style, as an SVG names them.
using FontName = std::array<QString, 3>;

std::map<FontName, Characters> charactersByFont(const QString& svg) {
    std::map<FontName, Characters> used;
    for (QXmlStreamReader reader(svg); !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            const auto value = [&](const char* name) { return reader.attributes().value(name).toString(); };
            Characters& characters = used[{value("font-family"), value("font-weight"), value("font-style")}];
            const std::u32string text = reader.readElementText().toStdU32String();
            characters.insert(text.begin(), text.end());
        }
    }
    return used;
}

/// The one that draws this character, which is another than was asked for if that lacks it.
QRawFont fontDrawing(char32_t character, const QFont& font) {
    QTextLayout layout(QString::fromUcs4(&character, 1), font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return layout.glyphRuns().value(0).rawFont();
}

/// A font file with only these characters. It is empty for a font that has no outlines.
QByteArray subsetOf(const QRawFont& font, const Characters& characters) {
    // Qt gives a font only table by table.
    const HarfBuzzFace builder(hb_face_builder_create(), hb_face_destroy);
    for (const char* tag : {"cmap", "head", "hhea", "hmtx", "maxp", "name", "OS/2", "post", "glyf", "loca",
                            "CFF ", "GDEF", "GPOS", "GSUB"}) {
        if (const QByteArray table = font.fontTable(tag); !table.isEmpty()) {
            const HarfBuzzBlob blob(hb_blob_create(table.constData(), unsigned(table.size()),
                                                   HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr),
                                    hb_blob_destroy);
            hb_face_builder_add_table(builder.get(), hb_tag_from_string(tag, 4), blob.get());
        }
    }
    const HarfBuzzBlob file(hb_face_reference_blob(builder.get()), hb_blob_destroy);
    const HarfBuzzFace whole(hb_face_create(file.get(), 0), hb_face_destroy);
    const std::unique_ptr<hb_subset_input_t, decltype(&hb_subset_input_destroy)> input(
        hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    if (!input) {
        throw std::bad_alloc();
    }
    hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_DESUBROUTINIZE);
    for (const char32_t character : characters) {
        hb_set_add(hb_subset_input_unicode_set(input.get()), character);
    }
    const HarfBuzzFace subset(hb_subset_or_fail(whole.get(), input.get()), hb_face_destroy);
    if (!subset || (font.fontTable("glyf").isEmpty() && font.fontTable("CFF ").isEmpty())) {
        return {};
    }
    const HarfBuzzBlob result(hb_face_reference_blob(subset.get()), hb_blob_destroy);
    unsigned length = 0;
    const char* bytes = hb_blob_get_data(result.get(), &length);
    return {bytes, length};
}

} // namespace

QString fontFacesFor(const QString& svg) {
    QString css;
    for (const auto& [name, characters] : charactersByFont(svg)) {
        const auto& [family, weight, style] = name;
        QFont font(family, -1, weight.toInt(), style == "italic");
        font.setPixelSize(12);
        std::map<QString, std::pair<QRawFont, Characters>> fonts;
        for (const char32_t character : characters) {
            if (const QRawFont drawing = fontDrawing(character, font); drawing.isValid()) {
                auto& [raw, own] = fonts[drawing.familyName()];
                raw = drawing;
                own.insert(character);
            }
        }
        for (const auto& [realFamily, used] : fonts) {
            QStringList ranges;
            for (const char32_t character : used.second) {
                ranges << "U+" + QString::number(character, 16);
            }
            if (const QByteArray file = subsetOf(used.first, used.second); !file.isEmpty()) {
                css += QStringLiteral("@font-face { font-family: '%1'; font-weight: %2; font-style: %3; "
                                      "unicode-range: %4;\n  src: url(data:font/otf;base64,%5); }\n")
                           .arg(family.toHtmlEscaped(), weight, style, ranges.join(','),
                                QString::fromLatin1(file.toBase64()));
            }
        }
    }
    return css;
}

} // namespace chaoslab::ui
