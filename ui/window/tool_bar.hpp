#pragma once

#include <QToolBar>

namespace chaoslab::ui {

/// The bar along the top. Where room is short it sheds buttons, each of which has a menu entry too.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(QWidget* window);

    /// Returns the button's own place in the bar, which can be hidden without hiding `action` from its menu.
    QAction* addButton(QAction* action, QAction* before = nullptr);

    /// When the bar is still too wide after the earlier rules, `gone` are hidden, and `substitute` shown.
    void addOverflowRule(QList<QAction*> gone, QAction* substitute = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override {
        return {200, QToolBar::minimumSizeHint().height()};
    }

protected:
    bool event(QEvent* event) override;

private:
    struct OverflowRule {
        QList<QAction*> gone;
        QAction* substitute;
    };

    void fit();

    std::vector<OverflowRule> overflowRules_;
};

} // namespace chaoslab::ui
