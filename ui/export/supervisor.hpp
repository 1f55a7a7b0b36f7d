#pragma once

#include "core/model/cancellation.hpp"

#include <QCoreApplication>
#include <QEvent>

#include <functional>

namespace chaoslab::ui {

/// What long work needs from whoever started it. The defaults suit work that runs on the GUI thread itself.
struct Supervisor {
    using Action = std::function<void()>;

    Cancellation cancellation;

    /// Is told the share done, from 0 to 1.
    std::function<void(double)> progress = [](double) {};

    /// Performs an action on the thread that may paint figures, and waits for it.
    std::function<void(const Action&)> onGuiThread = [](const Action& action) {
        action();
        // Qt Charts leaves its old axes for an event loop to delete, and none is running.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    };
};

} // namespace chaoslab::ui
