#include "ui/studies/study_tabs.hpp"

#include "core/io/study_io.hpp"
#include "core/run/lesson.hpp"
#include "core/studies/study_kinds.hpp"
#include "core/studies/study_settings.hpp"
#include "core/text/shell_word.hpp"
#include "ui/figures/figure_editor.hpp"
#include "ui/studies/scene_values.hpp"
#include "ui/studies/study_form.hpp"
#include "ui/studies/study_names.hpp"
#include "ui/studies/study_page.hpp"
#include "ui/studies/study_table_dialog.hpp"
#include "ui/theme/style.hpp"
#include "ui/theme/text_size.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"
#include "ui/widgets/wiring.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>
#include <QWidgetAction>

namespace chaoslab::ui {
namespace {

/// A line of a menu that cannot be chosen, and that wraps.
void addMenuRemark(QMenu& menu, const QString& text) {
    QLabel* label = plainLabel("quiet", text);
    label->setContentsMargins(20, 4, 12, 4);
    constexpr int width = 360;
    label->setFixedSize(width, label->heightForWidth(width));
    auto* action = new QWidgetAction(&menu);
    action->setText(text);
    action->setDefaultWidget(label);
    action->setEnabled(false);
    menu.addAction(action);
}

QString withoutMnemonic(const std::string& text) {
    return toQString(text).replace('&', "&&");
}

QString tooManyStudies() {
    return StudyTabs::tr("A document holds at most %1 studies. Close one to open another.").arg(mostStudies);
}

} // namespace

StudyTabs::StudyTabs(Lab& lab, QWidget* scene, QWidget* parent)
    : QWidget(parent), lab_(lab), scene_(scene), bar_(new QTabBar), across_(new QSplitter),
      side_(new QSplitter(Qt::Vertical)), pages_(new QStackedWidget), forms_(new QStackedWidget),
      exports_(new QMenu(this)) {
    bar_->setObjectName("studyTabs");
    bar_->setAccessibleName(tr("Scene and studies"));
    bar_->setExpanding(false);
    bar_->setFocusPolicy(Qt::TabFocus);
    bar_->addTab(tr("Scene"));
    side_->addWidget(scene);
    side_->addWidget(forms_);
    across_->addWidget(pages_);
    across_->addWidget(side_);
    across_->setStretchFactor(0, 1);
    for (QSplitter* splitter : {across_, side_}) {
        splitter->setObjectName("studySplitter");
        splitter->setHandleWidth(8);
        splitter->setChildrenCollapsible(false);
    }
    for (QStackedWidget* card : {pages_, forms_}) {
        card->setObjectName("studyCard");
        card->layout()->setContentsMargins(2, 2, 2, 2);
        card->hide();
    }
    addBox<QVBoxLayout>(this, {.spacing = 4, .widgets = {bar_, across_}, .stretched = across_});

    addItem(*exports_, "copy-command", tr("Copy the command &line"), {}, [this] {
        try {
            std::array<Unit, 3> units{};
            std::ranges::transform(current()->view().figure().subject(lab_.recording()).axes, units.begin(),
                                   &AxisQuantity::unit);
            QGuiApplication::clipboard()->setText(
                toQString(studyCommand(*lab_.scenario().run.system, current()->study(), units)));
            emit remarked(usualShell == Shell::PowerShell
                              ? tr("Copied a command that computes this study in PowerShell.")
                              : tr("Copied a command that computes this study in a shell."));
        } catch (const InputError& error) {
            emit remarked(QString::fromUtf8(error.what()));
        }
    });
    addItem(*exports_, "add-to-sheet", tr("Add to the s&heet"), {},
            [this] { emit sheetRequested(current()->study()); });
    exports_->addSeparator();
    QMenu* figure = exports_->addMenu(tr("La&bels, axes and theory"));
    connect(exports_, &QMenu::aboutToShow, this, [this, figure] {
        if (current()) {
            current()->editor().fillMenu(*figure, false);
        }
    });
    connect(bar_, &QTabBar::currentChanged, this, &StudyTabs::showCurrent);
    connect(&lab.document(), &Document::changed, this,
            [this](std::optional<Position> /*position*/, bool replaced) { follow(replaced); });
    connect(&lab, &Lab::appearanceChanged, this, &StudyTabs::nameTabs);
    follow(true);
}

StudyTabs::~StudyTabs() {
    for (const Tab& tab : tabs_) {
        tab.form->disconnect(this); // a field that loses the focus now must not edit the document
        tab.page->disconnect(this);
        tab.page->cancel(); // all at once, before each is waited for
    }
}

void StudyTabs::offerExports(const QList<QAction*>& actions) {
    exports_->insertActions(exports_->actions().front(), actions);
}

void StudyTabs::showSheetsWith(QWidget* view) {
    sheet_ = view;
    pages_->addWidget(view);
    follow(false);
}

void StudyTabs::showStudy(bool shown) {
    bar_->setCurrentIndex(shown ? bar_->count() - 1 : 0);
}

StudyPage* StudyTabs::current() const {
    const auto index = static_cast<std::size_t>(bar_->currentIndex() - 1);
    return index < tabs_.size() ? tabs_[index].page : nullptr;
}

std::optional<std::size_t> StudyTabs::studyInFront() const {
    return showsStudy() ? std::optional<std::size_t>(bar_->currentIndex() - 1) : std::nullopt;
}

std::shared_ptr<const StudyPlot> StudyTabs::completePlotOf(const Study& study) const {
    const auto tab = std::ranges::find_if(tabs_, [&](const Tab& each) {
        return each.page->completeJob() && withoutLooks(each.page->study()) == study;
    });
    return tab == tabs_.end() ? nullptr : tab->page->view().sharedPlot();
}

ExportSource StudyTabs::source() const {
    return current()->source();
}

ExportDialog* StudyTabs::makeTableDialog() {
    return makeStudyTableDialog(lab_, *current());
}

void StudyTabs::fillMenu(QMenu& menu) {
    menu.clear();
    if (!lab_.scenario().handout.hidden.empty()) {
        addMenuRemark(menu, tr("Studies would give away the hidden values."));
        return;
    }
    const System& system = *lab_.scenario().run.system;
    const Values values = lab_.scenario().run.conditionsAt(lab_.recording().time()).values;
    const bool full = tabs_.size() >= mostStudies;
    for (const ReadyStudy& ready : readyStudies(system, values)) {
        // The tab sets the names in a column of their own.
        menu.addAction(withoutMnemonic(ready.question + '\t' + ready.title), this,
                       [this, study = ready.study] { open(withSceneValues(lab_, study)); })
            ->setEnabled(!full);
    }
    menu.addSeparator();
    if (full) {
        addMenuRemark(menu, tooManyStudies());
    }
    std::vector<std::pair<QString, QStringList>> reasons; // each with the kinds that it rules out
    for (const Study& blank : blankStudies()) {
        const StudyDescriptor& kind = descriptorOf(blank);
        const auto obstacle = kind.family ? kind.family->obstacle : nullptr;
        for (const std::optional<Text>& reason :
             {whyNot(system, values, blank), obstacle ? obstacle(system, values) : std::nullopt}) {
            if (reason && (reasons.empty() || reasons.back().first != toQString(*reason))) {
                reasons.push_back({toQString(*reason), {}});
            }
            if (reason) {
                reasons.back().second.append(toQString(kind.name));
            }
        }
    }
    for (const auto& [reason, kinds] : reasons) {
        addMenuRemark(menu, tr("%1: %2").arg(kinds.join(", "), reason));
    }
}

void StudyTabs::open(const Study& study) {
    if (tabs_.size() >= mostStudies) {
        emit remarked(tooManyStudies());
        return;
    }
    std::vector<Study> studies = lab_.scenario().studies;
    studies.push_back(study);
    try {
        checkStudy(*lab_.scenario().run.system, study);
        lab_.setStudies(std::move(studies), tr("Open a study"));
    } catch (const InputError& error) {
        emit remarked(QString::fromUtf8(error.what()));
    }
}

void StudyTabs::giveSceneValues(const StudyPage* page, Study study) {
    study = withSceneValues(lab_, study);
    try {
        checkStudy(*lab_.scenario().run.system, study);
        replace(page, withFittingZoom(page->study(), study), tr("Change the study"));
    } catch (const InputError& error) {
        emit remarked(QString::fromUtf8(error.what()));
    }
}

/// Without a `study`, it is closed.
void StudyTabs::replace(const StudyPage* page, std::optional<Study> study, const QString& name,
                        const std::optional<StudyCase>& toRun) {
    const auto tab = std::ranges::find(tabs_, page, &Tab::page);
    // A field that loses the focus as the document changes may speak of a study that has just gone.
    const auto index = static_cast<std::size_t>(tab - tabs_.begin());
    if (tab == tabs_.end() || index >= lab_.scenario().studies.size() ||
        lab_.scenario().studies[index] != page->study()) {
        return;
    }
    const Values present = lab_.presentValues();
    for (const std::string& id : lab_.scenario().handout.locked) {
        if (const Key* key = lab_.description().findKey(id);
            key && toRun && toRun->values.find(id) != present.find(id)) {
            emit remarked(tr("This case cannot be run: %1 is locked.").arg(toQString(key->label)));
            return;
        }
    }
    std::vector<Study> studies = lab_.scenario().studies;
    const auto place = studies.begin() + (tab - tabs_.begin());
    if (study) {
        *place = std::move(*study);
    } else {
        studies.erase(place);
    }
    lab_.setStudies(std::move(studies), name, toRun);
}

/// Keeps the tabs, and their results, of the studies that have not changed.
void StudyTabs::follow(bool anotherDocument) {
    const std::vector<Study> studies =
        lab_.scenario().handout.hidden.empty() ? lab_.scenario().studies : std::vector<Study>{};
    const QSignalBlocker quiet(bar_);
    const int front = bar_->currentIndex();
    // The tabs refer to their system, which must live until they have gone.
    const SystemPointer former = std::exchange(system_, lab_.scenario().run.system);
    if (former != system_ || anotherDocument) {
        std::ranges::for_each(tabs_, &StudyPage::cancel, &Tab::page);
        while (!tabs_.empty()) {
            removeTab(0);
        }
    }
    for (std::size_t i = 0; i < std::max(studies.size(), tabs_.size()); ++i) {
        const auto differs = [&] {
            return i >= std::min(studies.size(), tabs_.size()) || tabs_[i].page->study() != studies[i];
        };
        while (tabs_.size() > studies.size() && i < tabs_.size() && differs()) {
            removeTab(i);
        }
        if (i < studies.size() && differs()) {
            if (tabs_.size() < studies.size()) {
                insertTab(i);
            }
            tabs_[i].page->setStudy(studies[i]);
            tabs_[i].form->setStudy(studies[i]);
            bar_->setCurrentIndex(int(i) + 1);
        }
    }
    const Scenario& scenario = lab_.scenario();
    const bool sheetWanted =
        sheet_ && currentStep(scenario) && !scenario.sheets.empty() && scenario.handout.hidden.empty();
    if (const bool hasSheet = std::cmp_greater(bar_->count(), tabs_.size() + 1); sheetWanted && !hasSheet) {
        bar_->addTab(tr("Sheet"));
    } else if (hasSheet && !sheetWanted) {
        bar_->removeTab(bar_->count() - 1);
    }
    if (anotherDocument) {
        bar_->setCurrentIndex(shownBefore_ ? openingTab() : 0);
    } else if (former != system_) {
        bar_->setCurrentIndex(std::min(front, bar_->count() - 1));
    }
    nameTabs();
    showBar();
    showCurrent();
}

/// Before a class, the lesson itself brings its study to the front.
void StudyTabs::showBar() {
    bar_->setVisible(bar_->count() > 1 && !(presenting_ && currentStep(lab_.scenario())));
}

int StudyTabs::openingTab() const {
    const std::optional<std::size_t> front = lab_.scenario().frontStudy;
    return front && *front < tabs_.size() ? int(*front) + 1 : 0;
}

/// A study needs the charts' room, which they can give only once the window is laid out.
void StudyTabs::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(shownBefore_, true) && openingTab() > 0) {
        QTimer::singleShot(0, this, [this] { bar_->setCurrentIndex(openingTab()); });
    }
}

void StudyTabs::nameTabs() {
    const auto studies = std::span(lab_.scenario().studies).first(tabs_.size());
    int tab = 0;
    for (const std::string& name : studyNames(*system_, studies, lab_.appearance().angles)) {
        if (const QString text = withoutMnemonic(name); bar_->tabText(++tab) != text) {
            bar_->setTabText(tab, text);
        }
    }
}

void StudyTabs::insertTab(std::size_t index) {
    const Study& study = lab_.scenario().studies[index];
    auto* page = new StudyPage(lab_, study, exports_);
    auto* form = new StudyForm(lab_, *lab_.scenario().run.system, study);
    tabs_.insert(tabs_.begin() + std::ptrdiff_t(index), {page, form});
    pages_->addWidget(page);
    forms_->addWidget(form);
    QToolButton* close = flatButton("close", tr("Close the study"), bar_);
    close->setFocusPolicy(Qt::TabFocus);
    bar_->setTabButton(bar_->insertTab(int(index) + 1, {}), QTabBar::RightSide, close);

    connect(close, &QToolButton::clicked, this, [this, page] { replace(page, {}, tr("Close the study")); });
    connect(page, &StudyPage::changeRequested, this,
            [this, page](const Study& next, const QString& name, const std::optional<StudyCase>& toRun) {
                replace(page, next, name, toRun);
            });
    connect(page, &StudyPage::studyRequested, this, &StudyTabs::open);
    for (const auto signal : {&StudyPage::started, &StudyPage::ended}) {
        connect(page, signal, this, [this] { queue_.shareCores(); });
    }
    connect(form, &StudyForm::edited, this, [this, page](const Study& next) {
        if (followsOneOrbit(next) && !followsOneOrbit(page->study())) {
            giveSceneValues(page, next); // a family gives way to this run's orbit
        } else {
            replace(page, next, tr("Change the study"));
        }
    });
    connect(form, &StudyForm::presentValuesRequested, this,
            [this, page] { giveSceneValues(page, page->study()); });
}

void StudyTabs::removeTab(std::size_t index) {
    const Tab tab = tabs_[index];
    tabs_.erase(tabs_.begin() + std::ptrdiff_t(index));
    bar_->removeTab(int(index) + 1);
    tab.form->disconnect(this);
    takeFocusFrom(tab.page);
    takeFocusFrom(tab.form);
    queue_.remove(tab.page);
    delete tab.form;
    delete tab.page;
}

void StudyTabs::showCurrent() {
    StudyPage* page = current();
    if (page) {
        queue_.putFirst(page);
        page->setPlain(presenting_);
        pages_->setCurrentWidget(page);
        forms_->setCurrentWidget(tabs_[bar_->currentIndex() - 1].form);
    } else if (showsFigure()) {
        pages_->setCurrentWidget(sheet_);
    }
    side_->setVisible(!showsFigure() || enlarged_ == 0U || (page && !enlarged_));
    if (showingStudy_ == showsFigure()) {
        return;
    }
    showingStudy_ = showsFigure();
    emit roomNeeded(showingStudy_);
    shareRoom();
}

void StudyTabs::setPresenting(bool presenting) {
    presenting_ = presenting;
    showBar();
    enlarge({});
}

void StudyTabs::enlarge(std::optional<std::size_t> part) {
    enlarged_ = part;
    showCurrent();
    shareRoom();
}

/// Qt would give the focus to the next button, and Space would press that instead of pausing.
void StudyTabs::takeFocusFrom(const QWidget* leaving) {
    if (leaving->isAncestorOf(window()->focusWidget())) {
        scene_->setFocus();
    }
}

void StudyTabs::shareRoom() {
    if (!showingStudy_) {
        takeFocusFrom(pages_);
        takeFocusFrom(forms_);
    }
    pages_->setVisible(showingStudy_ && enlarged_ != 0U);
    forms_->setVisible(showingStudy_ && !presenting_);
    across_->setStretchFactor(0, presenting_ ? 3 : 1);
    across_->setStretchFactor(1, presenting_ ? 1 : 0);
    if (showingStudy_ && presenting_) {
        across_->setSizes({width() * 72 / 100, width() * 28 / 100});
    } else if (showingStudy_) {
        const int least = std::min(textSized(260), window()->width() * 40 / 100);
        const int side = std::max(least, std::clamp(window()->width() * 24 / 100, 260, 480));
        across_->setSizes({std::max(across_->width() - side - across_->handleWidth(), 1), side});
        const int scene = std::max(height() * 38 / 100, height() > 520 ? 260 : 0);
        side_->setSizes({scene, height() - scene});
    }
}

} // namespace chaoslab::ui
