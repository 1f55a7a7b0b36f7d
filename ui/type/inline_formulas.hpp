#pragma once

#include <QObject>
#include <QStringList>
#include <QTextObjectInterface>

namespace chaoslab::ui {

/// Carries the mathematics of a text past a Markdown parser, which would take its _ and * for emphasis.
class InlineFormulas {
public:
    /// The text with one private character for each formula.
    QString setAside(QString text);

    /// Sets each formula where its character has come to stand. In code, it stays as it was typed.
    void putInto(QTextDocument& document) const;

private:
    QStringList typed_, formulas_;
};

/// Draws those formulas within the lines of a document.
class FormulaObject : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using QObject::QObject;

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& rect, QTextDocument* document, int position,
                    const QTextFormat& format) override;
};

} // namespace chaoslab::ui
