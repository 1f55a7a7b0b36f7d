#pragma once

#include <QTextEdit>

namespace chaoslab::ui {

/// A stretch of Markdown under a heading in plain text. Either may be empty.
struct MarkdownSection {
    QString heading;
    QString markdown;
    QColor ground; ///< if valid, the section stands in a box of this colour

    bool operator==(const MarkdownSection&) const = default;
};

/// Shows Markdown that may come from a stranger's file, and so is only ever text: no HTML is read, no image
/// or file is loaded, and a link leads nowhere.
class MarkdownView : public QTextEdit {
    Q_OBJECT

public:
    /// Of a section, in characters. Qt takes minutes to lay out the megabytes that a file may hold.
    static constexpr qsizetype longestShown = 50'000;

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
