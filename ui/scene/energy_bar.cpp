#include "ui/scene/energy_bar.hpp"

#include "ui/theme/style.hpp"

#include <QFontMetricsF>

namespace chaoslab::ui {
namespace {

/// One line of the ledger. The lines add up to zero: positive ones hold energy, negative ones supplied it.
struct LedgerLine {
    Text name;
    Ink ink;
    double energy;
    bool alwaysNamed = false;
};

std::string energyText(double energy, Unit unit) {
    const double size = std::abs(energy);
    const bool plain = size < 1e6 && (size >= 1e-3 || size == 0);
    const int decimals = size >= 100 ? 0 : size >= 10 ? 1 : size >= 1 || size == 0 ? 2 : size >= 0.1 ? 3 : 4;
    return withUnit(plain ? fixedNumber(energy, decimals) : roundedNumber(energy, 3), unit);
}

void paintLedgerSide(const SceneCanvas& canvas, const QRectF& bar, std::span<const LedgerLine> lines,
                     double sign, double fullScale) {
    canvas.painter.fillRect(bar, canvas.theme[Ink::Faint]);
    double left = bar.left();
    for (const LedgerLine& line : lines) {
        if (const double width = sign * line.energy / fullScale * bar.width(); width > 0) {
            canvas.painter.fillRect(QRectF(left, bar.top(), width, bar.height()), canvas.theme[line.ink]);
            left += width;
        }
    }
}

void paintLedgerNames(const SceneCanvas& canvas, QRectF row, std::span<const LedgerLine> lines,
                      double smallest) {
    canvas.painter.setFont(canvas.font(12));
    const QFontMetricsF metrics(canvas.painter.font());
    const double mark = row.height() / 2;
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        if (line->alwaysNamed || std::abs(line->energy) > smallest) {
            const QString name = toQString(line->name);
            canvas.painter.setPen(canvas.theme[Ink::Muted]);
            canvas.painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, name);
            row.moveRight(row.right() - metrics.horizontalAdvance(name) - 1.5 * mark);
            canvas.painter.fillRect(QRectF(row.right(), row.center().y() - mark / 2, mark, mark),
                                    canvas.theme[line->ink]);
            row.moveRight(row.right() - mark);
        }
    }
}

} // namespace

QString paintEnergyBar(const SceneCanvas& canvas, const QRectF& area, const Track& track) {
    const auto read = [&](std::string_view id) { return track.present()[track.description.channel(id)]; };
    const Unit unit = track.description.channels[track.description.channel("energy")].unit;
    const auto text = [unit](double energy) { return energyText(energy, unit); };
    const double start = read("balance") - read("energy_error");
    const std::array<LedgerLine, 5> lines{{{Text::tr("start"), Ink::Muted, -start},
                                           {Text::tr("kinetic"), Ink::Kinetic, read("kinetic"), true},
                                           {Text::tr("potential"), Ink::Potential, read("potential"), true},
                                           {Text::tr("heat"), Ink::Heat, read("heat")},
                                           {Text::tr("work"), Ink::Work, -read("work")}}};
    double held = 0;
    double supplied = 0;
    for (const LedgerLine& line : lines) {
        (line.energy > 0 ? held : supplied) += std::abs(line.energy);
    }
    const double fullScale = std::max({held, supplied, 1e-12});
    const double visible = fullScale / area.width();
    const bool twoSided = std::abs(read("work")) > visible || std::abs(supplied - start) > visible ||
                          std::abs(held - supplied) > visible;

    const auto band = [&](double from, double to) {
        return QRectF(area.left(), area.top() + from * area.height(), area.width(),
                      (to - from) * area.height());
    };
    // What friction leaves at last would be shown as a power of ten that never comes to rest.
    const double energy = std::abs(read("energy")) < 1e-5 * fullScale ? 0 : read("energy");
    canvas.painter.setFont(canvas.font(14));
    canvas.painter.setPen(canvas.theme[Ink::Strong]);
    canvas.painter.drawText(band(0, 0.3), Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                            toQString(Text::tr("Energy %1").arg(text(energy))));
    paintLedgerSide(canvas, band(0.36, 0.54), lines, 1, fullScale);
    if (twoSided) {
        paintLedgerSide(canvas, band(0.57, 0.67), lines, -1, fullScale);
    }
    paintLedgerNames(canvas, twoSided ? band(0.72, 0.98) : band(0.6, 0.86),
                     std::span(lines).subspan(twoSided ? 0 : 1), visible);

    return toQString(
        Text::tr("Kinetic %1 + potential %2 + heat %3\n= starting energy %4 + work by the hand and by edits "
                 "%5\nThe method's error so far is %6.")
            .arg(text(read("kinetic")))
            .arg(text(read("potential")))
            .arg(text(read("heat")))
            .arg(text(start))
            .arg(text(read("work")))
            .arg(text(read("energy_error"))));
}

} // namespace chaoslab::ui
