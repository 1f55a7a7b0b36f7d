#include "ui/timeline/transport_bar.hpp"

#include "core/model/ensemble.hpp"
#include "core/run/handout.hpp"
#include "ui/scene/captions.hpp"
#include "ui/theme/style.hpp"
#include "ui/timeline/timeline.hpp"
#include "ui/widgets/keys.hpp"
#include "ui/widgets/wiring.hpp"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace chaoslab::ui {
namespace {

constexpr std::array speedNotches{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 25.0, 100.0};

bool fastCopiesWouldHelp(const Scenario& scenario) {
    constexpr double fewestCopies = 20; // fewer would not fill the lanes
    return scenario.run.values.find(fastCopiesId) == 0 && scenario.run.values["copies"] >= fewestCopies &&
           !isKeyLocked(scenario.handout, fastCopiesId);
}

} // namespace

TransportBar::TransportBar(Lab& lab, QWidget* parent)
    : QToolBar(tr("Transport"), parent), lab_(lab), timeline_(new Timeline(lab, this)),
      time_(new QLabel(this)), speed_(new QComboBox(this)) {
    setObjectName("transport");
    setMovable(false);
    // The bar took its margins from the style sheet before it had a name.
    ensurePolished();
    QEvent named(QEvent::StyleChange);
    QToolBar::changeEvent(&named);
    Player& player = lab.player();
    QAction* restart = addCommand("restart", tr("&Restart"), Qt::Key_R, [this] { lab_.restart(); });
    QAction* back = addCommand("step-back", tr("Step &back"), Qt::Key_Left, [&player] { player.step(-1); });
    play_ =
        addCommand("play", tr("&Play"), Qt::Key_Space, [&player] { player.setPlaying(!player.isPlaying()); });
    QAction* step = addCommand("step", tr("&Step"), Qt::Key_Right, [&player] { player.step(1); });
    for (QAction* action : {restart, back, play_, step}) {
        action->setIcon(themedIcon(action->objectName()));
        action->setIconVisibleInMenu(false);
        addAction(action);
    }
    widgetForAction(play_)->setProperty("primary", true);
    addCommand("rewind", tr("Re&wind to the start"), Qt::Key_Home, [&player] { player.seek(0); });
    addCommand("latest", tr("Go to the &latest moment"), Qt::Key_End,
               [&player] { player.seek(player.position().reached); });
    addCommand("faster", tr("&Faster"), Qt::Key_Plus, [this] { changeSpeed(1); });
    addCommand("slower", tr("Sl&ower"), Qt::Key_Minus, [this] { changeSpeed(-1); });

    addWidget(timeline_);
    time_->setObjectName("time");
    time_->setAlignment(Qt::AlignCenter);
    connectAndCall(&lab, &Lab::appearanceChanged, this,
                   [this] { time_->setMinimumWidth(fontMetrics().horizontalAdvance("000.00 s / 0000 s")); });
    addWidget(time_);
    addFastCopiesOffer();
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setFocusPolicy(Qt::TabFocus);
    addWidget(speed_);
    connect(speed_, &QComboBox::activated, this, [this] { lab_.setSpeed(speed_->currentData().toDouble()); });

    connect(&player, &Player::playingChanged, this, &TransportBar::showPlaying);
    connect(&player, &Player::speedChanged, this, &TransportBar::showSpeed);
    connect(&player, &Player::advanced, this, &TransportBar::showTime);
    connect(&lab_, &Lab::scenarioChanged, this, [this, shown = lab_.description().timeScale]() mutable {
        if (std::exchange(shown, lab_.description().timeScale) != lab_.description().timeScale) {
            showSpeed();
        }
    });
    showPlaying();
    showSpeed();
}

QAction* TransportBar::addCommand(const QString& name, const QString& text, const QKeySequence& key,
                                  const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setToolTip(tr("%1 (%2)").arg(action->iconText(), keyName(key)));
    connect(action, &QAction::triggered, this, run);
    commands_.append(action);
    return action;
}

/// It appears once a run of many copies has failed to keep up, and stays while it would help.
void TransportBar::addFastCopiesOffer() {
    QAction* offer = addCommand("fast-copies", tr("Use fast copies"), {},
                                [this] { lab_.setValue(Key(lab_.description().key(fastCopiesId)), 1); });
    offer->setToolTip(
        plainTooltip(tr("The computer cannot keep up with so many copies. Start again with all but the first "
                        "moving together in fixed time steps, which is faster.")));
    offer->setVisible(false);
    addAction(offer);
    widgetForAction(offer)->setProperty("primary", true);
    connect(&lab_, &Lab::scenarioChanged, offer,
            [this, offer] { offer->setVisible(offer->isVisible() && fastCopiesWouldHelp(lab_.scenario())); });
    connect(&lab_.player(), &Player::advanced, offer, [this, offer] {
        if (lab_.player().slowedTo() && fastCopiesWouldHelp(lab_.scenario())) {
            offer->setVisible(true);
        }
    });
}

void TransportBar::changeSpeed(int notches) {
    const int index = std::clamp(speed_->currentIndex() + notches, 0, speed_->count() - 1);
    lab_.setSpeed(speed_->itemData(index).toDouble());
}

void TransportBar::showPlaying() {
    const bool playing = lab_.player().isPlaying();
    play_->setText(playing ? tr("&Pause") : tr("&Play"));
    play_->setIcon(themedIcon(playing ? "pause" : "play", true));
    play_->setToolTip(tr("%1 (%2)").arg(play_->iconText(), keyName(play_->shortcut())));
    showTime();
}

void TransportBar::showSpeed() {
    const double present = lab_.player().speed();
    std::vector<double> speeds(speedNotches.begin(), speedNotches.end());
    if (std::ranges::count(speeds, present) == 0) { // from a file
        speeds.insert(std::ranges::lower_bound(speeds, present), present);
    }
    speed_->clear();
    for (const double speed : speeds) {
        speed_->addItem(
            tr("Speed %1×")
                .arg(toQString(roundedNumber(roundedToDigits(speed * lab_.description().timeScale, 3), 6))),
            speed);
    }
    speed_->setCurrentIndex(speed_->findData(present));
}

void TransportBar::showTime() {
    const Player& player = lab_.player();
    const Unit unit = lab_.description().timeUnit;
    const double end = player.timelineEnd();
    const QString length =
        end < 3600 ? toQString(withUnit(roundedNumber(end, 5), unit)) : clockText(end, lab_.description());
    QString text = tr("%1 / %2").arg(clockText(player.time(), lab_.description()), length);
    if (const auto progress = player.seekProgress()) {
        text = tr("Computing… %1%").arg(qRound(*progress * 100));
    } else if (const auto slowed = player.slowedTo()) {
        text += '\n' + (*slowed > 0 ? tr("slowed to %1×").arg(toQString(roundedNumber(*slowed, 2)))
                                    : tr("cannot keep up"));
    }
    time_->setText(text);
    // It only grows, or the timeline would shiver with the digits.
    time_->setMinimumWidth(std::max(time_->minimumWidth(), time_->sizeHint().width()));
}

} // namespace chaoslab::ui
