#pragma once

#include <QDockWidget>

class QHBoxLayout;
class QLabel;

namespace chaoslab::ui {

/// A dock drawn as a card, with a plain-text title, room for buttons beside it, and a close button.
class Panel : public QDockWidget {
    Q_OBJECT

public:
    /// `name` identifies it in the remembered layout.
    Panel(const QString& name, const QString& title, QWidget* parent);

    void setTitle(const QString& title);
    void setContent(QWidget* content);

    /// Goes before the close button, after those added earlier.
    void addToTitleBar(QWidget* widget);

    /// Unlike isVisible(), false behind another tab.
    [[nodiscard]] bool isExposed() const { return isVisible() && !visibleRegion().isEmpty(); }

signals:
    /// The user closed it.
    void dismissed();

protected:
    void closeEvent(QCloseEvent* event) override;
    [[nodiscard]] QLabel& titleLabel() const { return *title_; }

private:
    QLabel* title_;
    QHBoxLayout* titleRow_;
};

} // namespace chaoslab::ui
