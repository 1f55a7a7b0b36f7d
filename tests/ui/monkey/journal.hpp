#pragma once

#include <QString>

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace chaoslab::test {

/// What the monkey has done, and the first fault. While it exists a warning from Qt is a fault, and a crash
/// or a hang prints the report. There can be only one at a time.
class Journal {
public:
    explicit Journal(unsigned seed);
    ~Journal();

    void note(const QString& kind, const QString& detail);

    /// The event loop has come round.
    void beat() { silentTicks_ = 0; }

    void blame(const QString& fault);

    [[nodiscard]] int actions() const;
    [[nodiscard]] QString fault() const;

    /// The seed, and how many actions there were of each kind.
    [[nodiscard]] QString tally() const;

    /// The last actions, the tally and the fault.
    [[nodiscard]] QString report() const;

private:
    void watch();

    unsigned seed_;
    mutable std::recursive_mutex mutex_; ///< any thread may warn or crash
    int actions_ = 0;
    std::map<QString, int> kinds_;
    std::deque<QString> last_;
    QString fault_;
    std::atomic<int> silentTicks_ = 0;
    std::atomic<bool> closing_ = false;
    std::thread watchdog_;
};

} // namespace chaoslab::test
