#include "ui/theme/style.hpp"

#include "core/io/files.hpp"
#include "ui/theme/text_size.hpp"

#include <QApplication>
#include <QIconEngine>
#include <QLineEdit>
#include <QPainter>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QScreen>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolButton>

namespace chaoslab::ui {

namespace {

constexpr int usualTypePixels = 13;

class PaletteIcon final : public QIconEngine {
public:
    PaletteIcon(QByteArray svg, QPalette::ColorRole role) : svg_(std::move(svg)), role_(role) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, role_);
        QSvgRenderer(QByteArray(svg_).replace("currentColor", colour.name().toLatin1()))
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) {
            return {};
        }
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new PaletteIcon(svg_, role_); }

private:
    QByteArray svg_;
    QPalette::ColorRole role_;
};

/// Fusion is the one style that follows the palette on every platform.
class LabStyle final : public QProxyStyle {
public:
    LabStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton; // a click on the groove puts the handle there
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_AllowWheelScrolling: // the wheel scrolls a form without changing values
        case SH_EtchDisabledText:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }

    using QProxyStyle::polish;

    /// Qt's own file chooser would look for a typed ":x.csv" among the program's resources.
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (auto* field = qobject_cast<QLineEdit*>(widget); field && field->objectName() == "fileNameEdit") {
            const auto keepOnDisk = [field] {
                if (const QString path = diskPath(field->text()); path != field->text()) {
                    field->setText(path);
                }
            };
            connect(field, &QLineEdit::textChanged, field, keepOnDisk);
            keepOnDisk();
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox ||
            element == PE_PanelMenu) { // Fusion's outline is lost on a dark ground
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing, false);
            painter->setPen(QApplication::palette().color(
                QPalette::Disabled, element == PE_PanelMenu ? QPalette::Text : QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        const int usual = QProxyStyle::pixelMetric(metric, option, widget);
        switch (metric) {
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
        case PM_ExclusiveIndicatorWidth:
        case PM_ExclusiveIndicatorHeight:
        case PM_ButtonIconSize:
            return textSized(usual);
        default:
            return usual;
        }
    }
};

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.disabled);
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.quiet);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.onAccent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

} // namespace

void applyAppearance(const Appearance& appearance) {
    const QString sheet = themedStyleSheet(":/theme/widgets.qss", appearance);
    const int typePixels = qRound(usualTypePixels * appearance.textScale);
    QFont font = QApplication::font();
    if (qApp->styleSheet() == sheet && font.pixelSize() == typePixels) {
        return;
    }
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new LabStyle);
        font.setFamilies({"Inter", font.family()});
    }
    font.setPixelSize(typePixels);
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(appearance.theme));
    qApp->setStyleSheet(sheet);
}

void applyTheme(const Theme& theme) {
    applyAppearance({theme});
}

int textSized(int pixels) {
    return pixels * std::max(QApplication::font().pixelSize(), usualTypePixels) / usualTypePixels;
}

QSize fittingSize(const QWidget& dialog, QSize usual) {
    constexpr QSize frame(16, 56);
    return QSize(textSized(usual.width()), textSized(usual.height()))
        .boundedTo(dialog.screen()->availableSize() - frame);
}

QIcon themedIcon(const QString& name, bool onAccent) {
    return QIcon(new PaletteIcon(readFile(":/icons/" + name + ".svg", 1),
                                 onAccent ? QPalette::HighlightedText : QPalette::ButtonText));
}

QToolButton* flatButton(const QString& icon, const QString& purpose, QWidget* parent) {
    auto* button = new QToolButton(parent);
    button->setProperty("flat", true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIcon(themedIcon(icon));
    button->setToolTip(plainTooltip(purpose));
    button->setAccessibleName(purpose);
    return button;
}

QString plainTooltip(const QString& text) {
    const QString style = text.size() < 50 ? " style='white-space:pre'" : "";
    return "<p" + style + '>' + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QString themedStyleSheet(const QString& resource, const Appearance& appearance) {
    const Theme& theme = appearance.theme;
    QString sheet = QString::fromUtf8(readFile(resource, 1));
    for (const auto& [name, colour] : {std::pair{"@window", theme.window},
                                       {"@panel", theme.panel},
                                       {"@border", theme.border},
                                       {"@hover", theme.hover},
                                       {"@text", theme.text},
                                       {"@quiet", theme.quiet},
                                       {"@disabled", theme.disabled},
                                       {"@accent", theme.accent},
                                       {"@onAccent", theme.onAccent},
                                       {"@error", theme.error},
                                       {"@softAccent", blend(theme.accent, theme.panel, 0.65)}}) {
        sheet.replace(name, colour.name());
    }
    // In halves, so that even lengths stay whole and a round handle keeps its radius.
    static const QRegularExpression scaled(QStringLiteral(R"(scaled\((-?\d+)\))"));
    for (QRegularExpressionMatch length; (length = scaled.match(sheet)).hasMatch();) {
        sheet.replace(length.captured(),
                      QString::number(length.captured(1).toInt() * int(2 * appearance.textScale) / 2) + "px");
    }
    return sheet;
}

} // namespace chaoslab::ui
