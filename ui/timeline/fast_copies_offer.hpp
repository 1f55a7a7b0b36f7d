#pragma once

#include <QAction>

namespace chaoslab::ui {

class Lab;

/// Turns fast copies on. It appears once a run of many copies has failed to keep up, and stays while it would
/// help.
class FastCopiesOffer : public QAction {
    Q_OBJECT

public:
    FastCopiesOffer(Lab& lab, QObject* parent);

private:
    [[nodiscard]] bool wouldHelp() const;

    Lab& lab_;
};

} // namespace chaoslab::ui
