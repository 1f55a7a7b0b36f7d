#include "ui/export/figure_dialog.hpp"

#include "core/io/files.hpp"
#include "core/io/png_scenario.hpp"
#include "ui/export/mp4_encoder.hpp"
#include "ui/export/still_image.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/theme/named_themes.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>

namespace chaoslab::ui {

FigureDialog::FigureDialog(Lab& lab, Kind kind, std::vector<ExportSource> sources, std::size_t first,
                           QWidget* window)
    : ExportDialog(lab, kind == Kind::Picture ? tr("Export picture") : tr("Record animation"), window),
      animated_(kind == Kind::Animation), sources_(std::move(sources)), preview_(new QLabel) {
    source_ = addChoice(tr("Subject"), {});
    for (const ExportSource& each : sources_) {
        source_->addItem(each.name);
    }
    source_->setCurrentIndex(static_cast<int>(first));

    // In the order of the enumerators.
    format_ = addChoice(
        tr("Format"), animated_ ? QStringList{tr("GIF (loops)"), tr("MP4 (video)")}
                                : QStringList{tr("PNG (pixels)"), tr("SVG (vectors)"), tr("PDF (vectors)")});
    if (!animated_ && source().vector) {
        adoptSuffix(userSettings().value("pictureFormat").toString());
    }
    connect(this, &ExportDialog::fileChosen, this, [this] {
        if (!animated_) {
            userSettings().setValue("pictureFormat", suffix());
        }
    });
    theme_ = addChoice(tr("Colours"), {});
    for (const NamedTheme& each : namedThemes()) {
        theme_->addItem(toQString(each.label));
    }
    theme_->setCurrentIndex(static_cast<int>(indexOfTheme(lab.appearance().theme)));
    addSizeFields();
    if (animated_) {
        addTimingFields();
    }

    preview_->setAccessibleName(tr("Preview"));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setFixedSize(QSize(480, 360) * 100 / textSized(100)); // large type needs the room
    addBesideForm(preview_);
    previewDelay_.setSingleShot(true);
    previewDelay_.setInterval(30);
    connect(&previewDelay_, &QTimer::timeout, this, &FigureDialog::showPreview);
    connect(&lab.player(), &Player::advanced, &previewDelay_, qOverload<>(&QTimer::start));

    connect(source_, &QComboBox::currentIndexChanged, this, &FigureDialog::adoptSource);
    for (QComboBox* box : {source_, theme_, format_}) {
        connect(box, &QComboBox::currentIndexChanged, this, [this] {
            previewed_.reset();
            review();
        });
    }
    adoptSource();
    review();
}

void FigureDialog::addSizeFields() {
    const auto addSide = [&](const Text& label) {
        NumberField* side =
            addNumber({.label = label, .kind = KeyKind::Whole, .limits = {1, mostPixelsASide}}, tr("pixels"));
        connect(side, &NumberField::edited, this, [this, side] { keepProportions(side); });
        return side;
    };
    width_ = addSide(Text::tr("Width"));
    height_ = addSide(Text::tr("Height"));
    proportional_ = new QCheckBox(tr("Keep the proportions on screen"));
    proportional_->setChecked(true);
    connect(proportional_, &QCheckBox::toggled, this, [this] { keepProportions(width_); });
    form().addRow(QString(), proportional_);
}

void FigureDialog::addTimingFields() {
    const double timeScale = lab().description().timeScale;
    const AnimationOptions standard{.speed = std::min(timeScale, 1.0), .timeScale = timeScale};
    std::tie(from_, to_) = addTimeRange(60);
    fps_ = addNumber({.label = Text::tr("Frame rate"), .standard = standard.fps, .limits = positive},
                     tr("a second"));
    speed_ = addNumber({.label = Text::tr("Speed"),
                        .standard = standard.speed,
                        .limits = {standard.speedRange().low, standard.speedRange().high}},
                       tr("× true speed"));
}

void FigureDialog::adoptSource() {
    theme_->setEnabled(source().vector); // widgets have the colours of the application
    if (!theme_->isEnabled()) {
        theme_->setCurrentIndex(static_cast<int>(indexOfTheme(lab().appearance().theme)));
    }
    // A picture is twice as fine as the screen, for print. An animation stays small enough to share.
    const QSize shown = source().shownSize;
    const QSize largest = source().vector ? QSize(800, 600) : QSize(1280, 960);
    const QSize size = animated_ ? shown.scaled(largest, Qt::KeepAspectRatio) : 2 * shown;
    width_->setValue(size.width());
    height_->setValue(size.height());
}

void FigureDialog::keepProportions(const NumberField* edited) {
    if (proportional_->isChecked() && edited->value()) {
        const double aspect = static_cast<double>(source().shownSize.width()) / source().shownSize.height();
        const double other = edited == width_ ? *edited->value() / aspect : *edited->value() * aspect;
        (edited == width_ ? height_ : width_)->setValue(std::max(1.0, std::round(other)));
        review();
    }
}

void FigureDialog::showPreview() {
    if (!width_->value() || !height_->value()) {
        return;
    }
    if (!previewed_) {
        previewed_ = makeFigure();
    }
    FigureSize small = figureSize();
    small.pixels =
        small.pixels.scaled(preview_->size() * devicePixelRatio(), Qt::KeepAspectRatio).expandedTo({1, 1});
    QImage image = small.image(*previewed_, lab().recording());
    QPainter painter(&image);
    painter.setPen(lab().appearance().theme.border);
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    painter.end();
    image.setDevicePixelRatio(devicePixelRatio());
    preview_->setPixmap(QPixmap::fromImage(image));
}

QString FigureDialog::summary() {
    previewDelay_.start();
    if (format() == FigureFormat::Mp4) {
        findFfmpeg();
    }
    if (animated_) {
        const FrameTimes times(timing());
        return tr("Frames: %L1. Playing time: %2 s.")
            .arg(times.count())
            .arg(toQString(roundedNumber(times.shownAt(times.count()), 6)));
    }
    if (isVector(format()) && !source().vector) {
        throw InputError(Text::tr("this subject has only pixels, so it needs PNG"));
    }
    if (isVector(format())) {
        return tr("Lines and text stay sharp at any size.");
    }
    return canBeEmbedded(lab().scenario())
               ? tr("Open the picture to get the experiment back. It holds no notes and no lesson.")
               : tr("Values are hidden, so the picture will not hold the experiment.");
}

ExportDialog::Work FigureDialog::work(const QString& path) {
    const Scenario scenario = lab().scenarioOnDisplay();
    const std::shared_ptr<Figure> figure = makeFigure();
    if (animated_) {
        return [=, size = figureSize(), timing = timing()](const TaskContext& context) {
            return savedMessage({path}, writeAnimation(path, scenario, *figure, size, timing, context));
        };
    }
    const auto draw = [figure, size = figureSize(), format = format(), name = source().name,
                       appearance = appearance()](const Recording& recording) {
        return StillImage(*figure, recording, size, format, name, appearance);
    };
    // Where it can be, a picture is drawn later from a copy, so that a huge one does not hold up the window.
    std::function<StillImage()> makeImage;
    if (figure->needsGuiThread()) {
        announce(tr("Drawing the picture. A very large one takes some seconds…"));
        makeImage = [drawn = draw(lab().recording())] { return drawn; };
    } else {
        makeImage = [draw, recording = lab().recording()] { return draw(recording); };
    }
    return [scenario, path, study = source().study,
            makeImage = std::move(makeImage)](const TaskContext& context) {
        writeFile(path, makeImage().encoded(scenario, study, context.cancellation));
        return savedMessage({path});
    };
}

const ExportSource& FigureDialog::source() const {
    return sources_[static_cast<std::size_t>(source_->currentIndex())];
}

FigureFormat FigureDialog::formatAt(int index) const {
    const FigureFormat first = animated_ ? FigureFormat::Gif : FigureFormat::Png;
    return static_cast<FigureFormat>(static_cast<int>(first) + index);
}

FigureFormat FigureDialog::format() const {
    return formatAt(format_->currentIndex());
}

void FigureDialog::adoptSuffix(const QString& wanted) {
    for (int index = 0; index < format_->count(); ++index) {
        if (wanted.toLower() == suffixOf(formatAt(index)) &&
            (source().vector || !isVector(formatAt(index)))) {
            format_->setCurrentIndex(index);
        }
    }
}

FigureSize FigureDialog::figureSize() const {
    return FigureSize::of({checkedSide(*width_->value()), checkedSide(*height_->value())},
                          source().shownSize);
}

AnimationOptions FigureDialog::timing() const {
    return {format(),       *from_->value(),  *to_->value(),
            *fps_->value(), *speed_->value(), lab().description().timeScale};
}

Appearance FigureDialog::appearance() const {
    Appearance chosen = lab().appearance();
    chosen.theme = *namedThemes()[static_cast<std::size_t>(theme_->currentIndex())].theme;
    return chosen;
}

std::unique_ptr<Figure> FigureDialog::makeFigure() const {
    return source().makeFigure(appearance(), animated_);
}

} // namespace chaoslab::ui
