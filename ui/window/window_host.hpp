#pragma once

#include <QObject>

#include <memory>

namespace chaoslab::ui {

class Lab;
class MainWindow;

/// Owns and shows the main window. When the language changes it makes the window anew, on the same Lab, so
/// that no view has to translate itself twice.
class WindowHost : public QObject {
    Q_OBJECT

public:
    explicit WindowHost(Lab& lab);
    ~WindowHost() override;

    [[nodiscard]] MainWindow& window() const { return *window_; }

signals:
    void closed();

private:
    void open();
    void discardWindow();
    void reopenIn(const QString& language);

    Lab& lab_;
    int mainLoopLevel_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace chaoslab::ui
