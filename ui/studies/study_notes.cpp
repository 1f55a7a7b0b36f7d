#include "ui/studies/study_notes.hpp"

#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

struct NoteLine {
    StudyNote note;
    QString text;
    bool caveat = false;
};

QStringList linesWithin(const PlotCanvas& canvas, const QString& text, double width) {
    QStringList lines;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        if (!lines.isEmpty() && canvas.widthOf(lines.back() + ' ' + word) <= width) {
            lines.back() += ' ' + word;
        } else {
            lines.append(canvas.elided(word, width));
        }
    }
    return lines;
}

/// Short findings share a line.
std::vector<NoteLine> arrangedNotes(const PlotCanvas& canvas, const StudyPlot& plot, const QRectF& room) {
    const double pitch = canvas.linePitch();
    std::vector<NoteLine> arranged;
    QRectF box(room.left(), room.top() - pitch, 0, pitch);
    bool lineIsOpen = false;
    const auto add = [&](const Readout& words, bool caveat) {
        const QStringList lines = linesWithin(canvas, toQString(words.text), room.width());
        const bool brief = !caveat && lines.size() == 1;
        for (const QString& line : lines) {
            const double width = canvas.widthOf(line);
            const double left = box.right() + 1.5 * canvas.em;
            box = lineIsOpen && brief && left + width <= room.right()
                      ? QRectF(left, box.top(), width, pitch)
                      : QRectF(room.left(), box.bottom(), width, pitch);
            arranged.push_back({{box, toQString(words.help)}, line, caveat});
        }
        lineIsOpen = brief;
    };
    for (const std::string& caveat : plot.caveats) {
        add({Text::tr("Warning: %1").arg(caveat).str()}, true);
    }
    for (const Readout& finding : plot.findings) {
        add(finding, false);
    }
    return arranged;
}

} // namespace

std::vector<StudyNote> paintStudyNotes(const PlotCanvas& canvas, const StudyPlot& plot, const QRectF& room) {
    constexpr double smallestType = 8;
    PlotCanvas type(canvas.painter, canvas);
    std::vector<NoteLine> lines = arrangedNotes(type, plot, room);
    const auto fits = [&](const NoteLine& line) { return line.note.box.bottom() <= room.center().y(); };
    while (!std::ranges::all_of(lines, fits) && type.em > smallestType) {
        type.font.setPixelSize(static_cast<int>(--type.em));
        type.metrics = QFontMetricsF(type.font);
        lines = arrangedNotes(type, plot, room);
    }
    std::vector<StudyNote> notes;
    for (const NoteLine& line : lines) {
        if (line.caveat || fits(line)) {
            type.write(line.note.box.center(), line.text, line.caveat ? type.theme.error : type.theme.text);
            notes.push_back(line.note);
        }
    }
    return notes;
}

void paintUnfinishedLabel(const PlotCanvas& canvas, const StudyPlot& plot, const QRectF& area) {
    if (plot.unfinished.empty()) {
        return;
    }
    const double em = canvas.em;
    const Text words = Text::tr("%1. What is hatched is not a result.").arg(plot.unfinished);
    QPointF corner = area.topLeft() + QPointF(em / 2, em / 2);
    for (const QString& line : linesWithin(canvas, toQString(words), area.width() - 2 * em)) {
        const QRectF box(corner, QSizeF(canvas.widthOf(line) + em, std::round(canvas.linePitch())));
        canvas.painter.fillRect(box, canvas.theme.panel);
        canvas.write(box.center(), line, canvas.theme.error);
        corner = box.bottomLeft();
    }
}

} // namespace chaoslab::ui
