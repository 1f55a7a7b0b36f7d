#pragma once

#include "core/run/scenario.hpp"

#include <QDialog>

class QComboBox;

namespace chaoslab::ui {

/// Where a teacher chooses which values are locked, and which are hidden. It shows none of them.
class HandoutDialog : public QDialog {
    Q_OBJECT

public:
    HandoutDialog(const Description& description, const Values& values, const Handout& handout,
                  QWidget* parent);

    [[nodiscard]] Handout handout() const;

private:
    enum Access : std::uint8_t { Free, Locked, Hidden };

    void setAll(Access from, Access to);

    std::vector<std::pair<std::string, QComboBox*>> choosers_; ///< by key id
};

} // namespace chaoslab::ui
