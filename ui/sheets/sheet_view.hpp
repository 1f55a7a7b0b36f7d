#pragma once

#include "ui/sheets/sheet_plots.hpp"

#include <QTimer>
#include <QWidget>

namespace chaoslab::ui {

class Lab;

/// The document's last sheet on the screen. Its scenes and charts follow the run, and its studies are
/// computed while it is in view.
class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(Lab& lab);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void renew();

    Lab& lab_;
    SystemPointer system_; ///< that `plots_` belongs to
    std::optional<SheetPlots> plots_;
    std::unique_ptr<SheetFigure> figure_;
    QTimer poll_;
};

} // namespace chaoslab::ui
