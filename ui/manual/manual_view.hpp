#pragma once

#include "ui/manual/manual_search.hpp"
#include "ui/theme/theme.hpp"

#include <QTextBrowser>

namespace chaoslab::ui {

/// One page of the manual at a time, in a column that is easy to read. It loads nothing from outside the
/// manual: a click on a link to the web goes to the user's browser.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    ManualView();

    void setAppearance(const Appearance& appearance);

    /// Marks the words on this page and on those that follow.
    void setMarked(const SearchWords& words);

    /// Scrolls on, if it must, to show a marked word.
    void revealMark();

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& address, QTextDocument::ResourceType type) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPage();
    void fitPictures(int room);
    void mark();
    void scrollTo(int position);
    [[nodiscard]] int positionAtTop() const;

    SearchWords marked_;
    QTextCharFormat markFormat_;
};

} // namespace chaoslab::ui
