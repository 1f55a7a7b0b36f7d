#pragma once

#include "core/run/scenario.hpp"
#include "ui/lab/lab.hpp"

#include <QDialog>

class QListWidget;

namespace chaoslab::ui {

inline constexpr std::size_t mostPresentedKeys = 6;

/// The keys that the view names. If it names none: three that act at once and may be changed, those that the
/// `original` document has set coming first.
std::vector<Key> presentedKeys(const Scenario& scenario, const Description& description,
                               const Values& original);

/// Until the user chooses, these are the charts that are `onScreen`, or the first two if none is. A lesson
/// presents all of its own.
bool isChartPresented(const Scenario& scenario, std::span<const std::size_t> onScreen, std::size_t chart);

/// Asks which charts and sliders stay on display while presenting, and puts the answer into the document.
class PresentedPicker : public QDialog {
    Q_OBJECT

public:
    PresentedPicker(Lab& lab, std::span<const std::size_t> onScreen, QWidget* window);

    void accept() override;

private:
    void listKeys();
    void limitKeys();

    Lab& lab_;
    QListWidget* charts_;
    QListWidget* keys_;
};

} // namespace chaoslab::ui
