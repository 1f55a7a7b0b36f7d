#include "ui/type/inline_formulas.hpp"

#include "core/text/errors.hpp"
#include "ui/type/mixed_text.hpp"

#include <QAbstractTextDocumentLayout>
#include <QFontInfo>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>

namespace chaoslab::ui {
namespace {

constexpr char16_t firstStandIn = 0xE000; // of Unicode's area for private use
constexpr qsizetype mostStandIns = 2000;
constexpr int formulaProperty = QTextFormat::UserProperty;

const QRegularExpression& standIns() {
    static const QRegularExpression pattern(R"([\x{E000}-\x{E7CF}])");
    return pattern;
}

struct InlineFormula {
    InlineFormula(const QTextDocument& document, const QTextFormat& format, const QColor& colour) {
        const QFont written = format.toCharFormat().font().resolve(document.defaultFont());
        QFont font = document.defaultFont();
        font.setPixelSize(QFontInfo(written).pixelSize());
        font.setWeight(written.weight());
        box = setText(format.stringProperty(formulaProperty), font, colour);
        // Qt centres an object a quarter of the height of an x above the baseline.
        const double axis = QFontMetricsF(font).xHeight() / 4;
        height = 2 * std::max(box.ascent - axis, box.descent + axis);
    }

    TypeBox box;
    double height;
};

bool isReadableMathematics(const QString& text) {
    try {
        checkMathematics(text);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

QString InlineFormulas::setAside(QString text) {
    // $$…$$ and \(…\) are set in the line too.
    static const QRegularExpression formula(R"((?<!\\)\$\$([^$]+)\$\$|\\\((.+?)\\\)|)" +
                                            mathematicsPattern());
    static const QRegularExpression paragraphBreak(R"(\n\s*\n)");
    text.replace(standIns(), QString(QChar::ReplacementCharacter));
    QString rest;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : formula.globalMatch(text)) {
        if (typed_.size() < mostStandIns && !match.captured().contains(paragraphBreak)) {
            rest += text.sliced(done, match.capturedStart() - done) +
                    QChar(char16_t(firstStandIn + typed_.size()));
            // Qt may break a line after any object, so a comma or a full stop goes into it.
            const QString next = text.mid(match.capturedEnd(), 1),
                          stop = next == "," || next == "." ? next : QString();
            done = match.capturedEnd() + stop.size();
            typed_.append(match.captured() + stop);
            formulas_.append('$' + match.captured(match.lastCapturedIndex()).simplified() + '$' + stop);
        }
    }
    return rest + text.sliced(done);
}

void InlineFormulas::putInto(QTextDocument& document) const {
    QAbstractTextDocumentLayout& layout = *document.documentLayout();
    if (!typed_.isEmpty() && !layout.handlerForObject(QTextFormat::UserObject)) {
        layout.registerHandler(QTextFormat::UserObject, new FormulaObject(&document));
    }
    QTextCursor whole(&document);
    whole.beginEditBlock();
    for (QTextCursor cursor = document.find(standIns()); !cursor.isNull();
         cursor = document.find(standIns(), cursor)) {
        const qsizetype index = cursor.selectedText().front().unicode() - firstStandIn;
        QTextCharFormat format = cursor.charFormat();
        if (index >= typed_.size() || format.fontFixedPitch() ||
            format.hasProperty(QTextFormat::FontFamilies) || !isReadableMathematics(formulas_[index])) {
            cursor.insertText(typed_.value(index, QChar(QChar::ReplacementCharacter)), format);
            continue;
        }
        format.setObjectType(QTextFormat::UserObject);
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        format.setProperty(formulaProperty, formulas_[index]);
        cursor.insertText(QChar(QChar::ObjectReplacementCharacter), format);
    }
    whole.endEditBlock();
}

QSizeF FormulaObject::intrinsicSize(QTextDocument* document, int /*position*/, const QTextFormat& format) {
    const InlineFormula formula(*document, format, {});
    return {formula.box.width, formula.height};
}

void FormulaObject::drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                               const QTextFormat& format) {
    const QColor ink = painter->pen().color();
    const InlineFormula formula(*document, format, ink);
    // Qt has made room about the baseline, but hands over a rectangle in the middle of the line.
    const QTextBlock block = document->findBlock(position);
    const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
    const double baseline = rect.center().y() - line.height() / 2 + line.ascent();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    formula.box.paintAt(*painter, {rect.left(), baseline}, ink);
    painter->restore();
}

} // namespace chaoslab::ui
