#pragma once

#include "ui/widgets/markdown.hpp"
#include <QTextEdit>

namespace chaoslab::ui {

/// Shows sections as `writeSections` sets them.
class MarkdownView : public QTextEdit {
    Q_OBJECT

public:
    explicit MarkdownView(QWidget* parent = nullptr);

    /// Scrolls as little as it can to show the last of them.
    void setSections(const QList<MarkdownSection>& sections);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLastSection();

    QList<MarkdownSection> sections_;
    int lastSectionStart_ = 0;
};

} // namespace chaoslab::ui
