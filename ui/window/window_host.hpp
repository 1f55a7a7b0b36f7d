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

    /// As File → Open does, but only once every dialog has had its answer.
    void openFile(const QString& path);

signals:
    void closed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isInDialog() const;
    void open();
    void discardWindow();
    void reopenIn(const QString& language);

    Lab& lab_;
    int mainLoopLevel_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace chaoslab::ui
