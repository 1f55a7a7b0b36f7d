#include "tests/ui/monkey/journal.hpp"

#include <QStringList>

#include <csignal>
#include <cstdio>
#include <ctime>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#include <sanitizer/common_interface_defs.h>
#define CHAOSLAB_SANITIZED
#endif
#endif

namespace chaoslab::test {
namespace {

std::atomic<Journal*> openJournal = nullptr;
QtMessageHandler usualMessageHandler = nullptr;

/// Not safe in a signal handler, but there is nothing left to lose.
void printLastWords() {
    if (const Journal* journal = openJournal.exchange(nullptr)) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(journal->report()));
    }
}

void dieOf(int signal) {
    std::signal(signal, SIG_DFL);
    printLastWords();
    std::raise(signal);
}

void blameWarning(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    if (text.startsWith("This plugin does not support")) {
        return; // the offscreen platform, which has no window manager
    }
    if (Journal* journal = openJournal; journal && type != QtDebugMsg && type != QtInfoMsg) {
        journal->blame("Qt warns: " + text);
    }
    usualMessageHandler(type, context, text);
}

} // namespace

Journal::Journal(unsigned seed) : seed_(seed), watchdog_([this] { watch(); }) {
    openJournal = this;
    usualMessageHandler = qInstallMessageHandler(blameWarning);
    std::signal(SIGABRT, dieOf);
#ifdef CHAOSLAB_SANITIZED
    __sanitizer_set_death_callback(printLastWords);
#else
    std::signal(SIGSEGV, dieOf);
#endif
}

Journal::~Journal() {
    qInstallMessageHandler(usualMessageHandler);
    openJournal = nullptr;
    closing_ = true;
    watchdog_.join();
}

/// Counts its own naps rather than reading a clock, so that a suspended machine is no hang.
void Journal::watch() {
    constexpr int ticksInTwoMinutes = 1200;
    while (!closing_) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        if (++silentTicks_ > ticksInTwoMinutes) {
            blame("the window hangs");
            std::abort();
        }
    }
}

void Journal::note(const QString& kind, const QString& detail) {
    const std::lock_guard lock(mutex_);
    ++kinds_[kind];
    last_.push_back(QString("%1 %2: %3").arg(QString::number(++actions_), kind, detail));
    if (qEnvironmentVariableIsSet("CHAOSLAB_MONKEY_TRACE")) {
        std::fprintf(stderr, "%8.3f s  %s\n", static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
                     qUtf8Printable(last_.back()));
    }
    if (last_.size() > 30) {
        last_.pop_front();
    }
}

void Journal::blame(const QString& fault) {
    const std::lock_guard lock(mutex_);
    fault_ = fault_.isEmpty() ? fault : fault_;
}

int Journal::actions() const {
    const std::lock_guard lock(mutex_);
    return actions_;
}

QString Journal::fault() const {
    const std::lock_guard lock(mutex_);
    return fault_;
}

QString Journal::tally() const {
    const std::lock_guard lock(mutex_);
    QStringList counts;
    for (const auto& [kind, count] : kinds_) {
        counts.append(kind + ' ' + QString::number(count));
    }
    return QString("seed %1, %2 actions: %3").arg(seed_).arg(actions_).arg(counts.join(", "));
}

QString Journal::report() const {
    const std::lock_guard lock(mutex_);
    return (QStringList(last_.begin(), last_.end()) << tally() << fault_).join('\n');
}

} // namespace chaoslab::test
