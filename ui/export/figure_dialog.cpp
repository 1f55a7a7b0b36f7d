#include "ui/export/figure_dialog.hpp"

#include "core/io/figure_table.hpp"
#include "core/io/files.hpp"
#include "core/io/json/figure_json.hpp"
#include "core/io/json/json_text.hpp"
#include "ui/export/figure_preview.hpp"
#include "ui/export/mp4_encoder.hpp"
#include "ui/export/page_fields.hpp"
#include "ui/export/still_image.hpp"
#include "ui/figures/figure_editor.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/theme/named_themes.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace chaoslab::ui {
namespace {

constexpr const char* lastPageSetting = "picturePage";

/// That of the last picture, if it was on paper: the figures of one report should be alike.
Page lastPage() {
    try {
        return readFigure(JsonField::parse(userSettings().value(lastPageSetting, "{}").toString())).page;
    } catch (const InputError&) {
        return {};
    }
}

} // namespace

FigureDialog::FigureDialog(Lab& lab, Kind kind, std::vector<ExportSource> sources, std::size_t first,
                           QWidget* window)
    : ExportDialog(lab, kind == Kind::Picture ? tr("Export picture") : tr("Record animation"), window),
      animated_(kind == Kind::Animation), sources_(std::move(sources)),
      firstStep_(lab.document().undoStack().index()), preview_(new FigurePreview(lab)) {
    source_ = addChoice(tr("Subject"), {});
    for (const ExportSource& each : sources_) {
        source_->addItem(each.name);
    }
    source_->setCurrentIndex(static_cast<int>(first));

    // In the order of the enumerators, and then the numbers.
    format_ = addChoice(tr("Format"), animated_ ? QStringList{tr("GIF (loops)"), tr("MP4 (video)")}
                                                : QStringList{tr("PNG (pixels)"), tr("SVG (vectors)"),
                                                              tr("PDF (vectors)"), tr("CSV (its numbers)")});
    if (!animated_) {
        dialect_ = addDialectChoice();
        adoptSuffix(userSettings().value("pictureFormat").toString());
        connect(addButton(tr("C&opy")), &QPushButton::clicked, this, &FigureDialog::copy);
    }
    callCancel(tr("Close")); // what has been edited stays in the document
    connect(this, &ExportDialog::fileChosen, this, [this] {
        if (!animated_ && !wantsNumbers()) {
            userSettings().setValue("pictureFormat", suffix());
        }
    });
    page_ = new PageFields(form(), this);
    if (animated_) {
        addTimingFields();
    }
    switches_ = new QGridLayout;
    form().addRow(switches_);
    addBesideForm(makePreviewSide());

    previewDelay_.setSingleShot(true);
    connect(&previewDelay_, &QTimer::timeout, this, &FigureDialog::showPreview);
    connect(&lab.player(), &Player::advanced, this, &FigureDialog::refresh);
    connect(&lab, &Lab::scenarioChanged, this, &FigureDialog::showSwitches);
    connect(source_, &QComboBox::currentIndexChanged, this, &FigureDialog::adoptSource);
    connect(format_, &QComboBox::currentIndexChanged, this, &FigureDialog::refresh);
    connect(page_, &PageFields::edited, this, [this] {
        pageEdited_ = true;
        refresh();
    });
    adoptSource();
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

QWidget* FigureDialog::makePreviewSide() {
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { preview_->editor().fillMenu(*menu, true); });
    preview_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(preview_, &QWidget::customContextMenuRequested, menu, [this, menu](QPoint at) {
        if (source().access.spec) {
            menu->popup(preview_->mapToGlobal(at));
        }
    });
    auto* edit = new QPushButton(tr("&Edit or add"));
    edit->setAutoDefault(false);
    edit->setMenu(menu);
    edit->setProperty("opensMenu", true);
    undo_ = new QPushButton(tr("Undo"));
    undo_->setAutoDefault(false);
    undo_->setShortcut(QKeySequence::Undo);
    connect(undo_, &QPushButton::clicked, &lab().document().undoStack(), &QUndoStack::undo);
    QLabel* hint = plainLabel("quiet", tr("Double-click a title, an axis or the legend to edit it."));
    editing_ = new QWidget;
    addBox<QHBoxLayout>(editing_, {.spacing = 6, .widgets = {edit, undo_, hint}, .stretched = hint});
    auto* side = new QWidget;
    addBox<QVBoxLayout>(side, {.spacing = 6, .widgets = {preview_, editing_}, .stretched = preview_});
    return side;
}

void FigureDialog::adoptSource() {
    const FigureAccess& access = source().access;
    Page proposed = access.spec && !animated_ ? access.spec({}).page : Page();
    if (proposed == Page() && source().vector && !animated_) {
        const Page last = pageEdited_ && page_->page() && isPaper(page()) ? page() : lastPage();
        proposed = source().isSheet ? Page{.size = parsePageSize("two-columns"), .theme = last.theme} : last;
    } else {
        pageEdited_ = false;
    }
    proposed.theme = proposed.theme.value_or(static_cast<PageTheme>(indexOfTheme(lab().appearance().theme)));
    // A picture is twice as fine as the screen, for print. An animation stays small enough to share.
    const QSize shown = source().shownSize;
    const QSize largest = source().vector ? QSize(800, 600) : QSize(1280, 960);
    proposed.dpi = animated_ ? pixelsPerInch : proposed.dpi;
    const QSignalBlocker unedited(page_);
    page_->setPage(proposed, animated_ ? shown.scaled(largest, Qt::KeepAspectRatio) : 2 * shown,
                   source().vector);

    if (controls_) {
        form().removeRow(std::exchange(controls_, nullptr));
    }
    if (source().controls && !animated_) {
        controls_ = source().controls();
        form().addRow(controls_);
    }
    preview_->editor().setAccess(access);
    editing_->setVisible(bool(access.spec));
    while (switches_->count() > 0) {
        delete switches_->itemAt(0)->widget();
    }
    for (const FigureSwitch& each : access.spec ? access.switches({}) : std::vector<FigureSwitch>()) {
        auto* box = new QCheckBox(each.label);
        switches_->addWidget(box, switches_->count() / 3, switches_->count() % 3);
        connect(box, &QCheckBox::clicked, this, [this, each](bool on) {
            FigureSpec spec = source().access.spec({});
            each.set(spec, on);
            source().access.change({}, spec);
        });
    }
    showSwitches();
}

void FigureDialog::showSwitches() {
    const FigureAccess& access = source().access;
    const std::vector<FigureSwitch> all = access.spec ? access.switches({}) : std::vector<FigureSwitch>();
    for (int i = 0; i < std::min(switches_->count(), int(all.size())); ++i) {
        static_cast<QCheckBox*>(switches_->itemAt(i)->widget())
            ->setChecked(all[std::size_t(i)].isOn(access.spec({})));
    }
    undo_->setEnabled(lab().document().undoStack().index() > firstStep_);
    refresh();
}

void FigureDialog::refresh() {
    if (dialect_) {
        form().setRowVisible(dialect_, wantsNumbers());
    }
    if (!previewDelay_.isActive()) {
        previewDelay_.start(30);
    }
    problem_.clear();
    review();
}

void FigureDialog::showPreview() {
    problem_.clear();
    try {
        const bool computing = source().progress && source().progress().has_value();
        if (computing) {
            previewDelay_.start(150);
        }
        if (page_->page()) {
            const PictureStyle chosen = style();
            const std::unique_ptr<Figure> figure = source().figure(chosen.appearance);
            preview_->draw(*figure, lab().recording(), chosen.size, format());
            checkRoom(*figure);
        }
    } catch (const Error& error) {
        problem_ = error.what();
    }
    review();
}

QString FigureDialog::summary() {
    if (!page_->page()) {
        throw InputError(Text::tr("a field does not hold a number that will do"));
    }
    if (const std::optional<double> share = source().progress ? source().progress() : std::nullopt) {
        throw Unready(Text::tr("Computing its studies: %1%").arg(std::floor(100 * *share)));
    }
    if (!animated_ && source().isSheet && !lab().player().isCurrent()) {
        throw Unready(Text::tr("Computing the run…"));
    }
    if ((isVector(format()) || wantsNumbers()) && !source().vector) {
        throw InputError(Text::tr("this subject has only pixels, so it needs PNG"));
    }
    const QSize pixels = style().size.pixels;
    if (wantsNumbers()) {
        return tr("The numbers of what is drawn, with a column for each quantity of each curve.");
    }
    if (!problem_.empty()) {
        throw InputError(Text::verbatim(problem_));
    }
    if (format() == FigureFormat::Mp4) {
        findFfmpeg();
    }
    if (animated_) {
        const FrameTimes times(timing());
        return tr("Frames: %L1. Playing time: %2 s.")
            .arg(times.count())
            .arg(toQString(roundedNumber(times.shownAt(times.count()), 6)));
    }
    if (const Warnings& remarks = preview_->figureLayout().remarks; !remarks.empty()) {
        return toQString(remarks.front());
    }
    if (isVector(format())) {
        return tr("Lines and text stay sharp at any size.");
    }
    return tr("%1 × %2 pixels.").arg(pixels.width()).arg(pixels.height()) + ' ' +
           (canBeEmbedded(lab().scenario())
                ? tr("Open the picture to get the experiment back. It holds no notes and no lesson.")
                : tr("Values are hidden, so the picture will not hold the experiment."));
}

/// A page of paper is saved with its figure, so that the shell can draw it again. A mere size in pixels is
/// not.
void FigureDialog::keepPage() {
    const FigureAccess& access = source().access;
    if (animated_ || !access.spec || !page_->page()) {
        return;
    }
    FigureSpec spec = access.spec({});
    try {
        checkPageSize(*page().size);
    } catch (const InputError&) {
        return;
    }
    spec.page = isPaper(page()) || source().isSheet ? page() : Page();
    access.change({}, spec);
    userSettings().setValue(lastPageSetting,
                            isPaper(page()) ? QString::fromUtf8(compactJson(figureToJson({page()}))) : "{}");
}

void FigureDialog::done(int result) {
    if (result == Rejected && (pageEdited_ || source().isSheet)) {
        keepPage();
    }
    previewDelay_.stop();
    lab().disconnect(this);
    lab().player().disconnect(this);
    ExportDialog::done(result);
}

void FigureDialog::copy() {
    try {
        keepPage();
        const PictureStyle chosen = styleOf(page(), lab().appearance(), source(), FigureFormat::Png);
        copyFigure(source(), chosen, lab().scenarioOnDisplay(), lab().recording());
        previewDelay_.stop();
        showPreview();
        say(tr("Copied to the clipboard: %1.").arg(source().name));
    } catch (const Error& error) {
        problem_ = error.what();
        review();
    }
}

ExportDialog::Work FigureDialog::work(const QString& path) {
    keepPage();
    const Scenario scenario = lab().scenarioOnDisplay();
    const PictureStyle chosen = style();
    const std::shared_ptr<Figure> figure = source().makeFigure(chosen.appearance);
    if (animated_) {
        return [=, timing = timing()](const TaskContext& context) {
            return savedMessage({path},
                                writeAnimation(path, scenario, *figure, chosen.size, timing, context));
        };
    }
    if (wantsNumbers()) {
        return [path, numbers = numbersOf(*figure, lab().recording(), chosen.size),
                angles = chosen.appearance.angles, dialect = static_cast<Dialect>(dialect_->currentIndex()),
                caveats = figure->layout().caveats](const TaskContext&) {
            writeFile(path, QByteArray::fromStdString(figureTable(numbers, angles, dialect)));
            return (savedMessage({path}) + ' ' + caveats.join(' ')).trimmed();
        };
    }
    const auto draw = [figure, chosen, format = format(), name = source().name](const Recording& recording) {
        return StillImage(*figure, recording, chosen.size, format, name, chosen.appearance);
    };
    // Where it can be, a picture is drawn later from a copy, so that a huge one does not hold up the window.
    std::function<StillImage()> makeImage;
    if (figure->needsGuiThread()) {
        announce(tr("Drawing the picture. A very large one takes some seconds…"));
        makeImage = [drawn = draw(lab().recording())] { return drawn; };
    } else {
        makeImage = [draw, recording = lab().recording()] { return draw(recording); };
    }
    return [scenario, path, pictured = source().pictured,
            makeImage = std::move(makeImage)](const TaskContext& context) {
        writeFile(path, makeImage().encoded(scenario, pictured, context.cancellation));
        return savedMessage({path});
    };
}

const ExportSource& FigureDialog::source() const {
    return sources_[static_cast<std::size_t>(source_->currentIndex())];
}

bool FigureDialog::wantsNumbers() const {
    return !animated_ && format_->currentIndex() > static_cast<int>(FigureFormat::Pdf);
}

FigureFormat FigureDialog::format() const {
    const FigureFormat first = animated_ ? FigureFormat::Gif : FigureFormat::Png;
    return wantsNumbers() ? FigureFormat::Svg
                          : static_cast<FigureFormat>(static_cast<int>(first) + format_->currentIndex());
}

QString FigureDialog::suffix() const {
    return wantsNumbers() ? "csv" : suffixOf(format());
}

void FigureDialog::adoptSuffix(const QString& wanted) {
    const QStringList suffixes = animated_         ? QStringList{"gif", "mp4"}
                                 : source().vector ? QStringList{"png", "svg", "pdf", "csv"}
                                                   : QStringList{"png"};
    if (const qsizetype index = suffixes.indexOf(wanted.toLower()); index >= 0) {
        format_->setCurrentIndex(static_cast<int>(index));
    }
}

Page FigureDialog::page() const {
    Page chosen = page_->page().value();
    chosen.angles = lab().appearance().angles;
    return chosen;
}

PictureStyle FigureDialog::style() const {
    return styleOf(page(), lab().appearance(), source(), format());
}

AnimationOptions FigureDialog::timing() const {
    return {format(),       *from_->value(),  *to_->value(),
            *fps_->value(), *speed_->value(), lab().description().timeScale};
}

} // namespace chaoslab::ui
