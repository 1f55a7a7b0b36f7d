#pragma once

#include "tests/ui/open_window.hpp"
#include "ui/studies/study_page.hpp"
#include "ui/studies/study_tabs.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTest>

namespace chaoslab::test {

/// The real window, with a user's hands on its studies.
struct StudyDesk : OpenWindow {
    using OpenWindow::OpenWindow;

    static constexpr int patience = 120'000;

    [[nodiscard]] StudyTabs& tabs() const { return *window.findChild<StudyTabs*>(); }
    [[nodiscard]] QTabBar& bar() const { return *window.findChild<QTabBar*>("studyTabs"); }
    [[nodiscard]] StudyPage& page() const { return *tabs().current(); }
    [[nodiscard]] StudyView& view() const { return page().view(); }
    [[nodiscard]] const std::vector<Study>& studies() const { return lab.scenario().studies; }
    [[nodiscard]] const SweepStudy& sweep() const { return std::get<SweepStudy>(studies().at(0).what); }

    [[nodiscard]] QMenu& openMenu() const {
        QMenu& menu = *window.findChild<QAction*>("studies")->menu();
        menu.popup(window.pos());
        return menu;
    }

    void add(Study study) {
        study.values = lab.scenario().run.values;
        std::vector<Study> all = studies();
        all.push_back(study);
        lab.setStudies(all, "Open");
    }

    [[nodiscard]] bool completes() const {
        const bool done = QTest::qWaitFor([&] { return !page().isComputing(); }, patience);
        view().repaint();
        return done && page().completeJob();
    }

    [[nodiscard]] QPoint at(Point point) const { return view().mapping().value().pointOf(point).toPoint(); }

    void click(Point point) {
        QTest::mouseClick(&view(), Qt::LeftButton, {}, at(point));
        QTest::qWait(20);
    }

    void clickTab(int index) const {
        QTest::mouseClick(&bar(), Qt::LeftButton, {}, bar().tabRect(index).center());
    }

    void enter(const char* name, const QString& text) const {
        auto* field = tabs().findChild<QLineEdit*>(name);
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    [[nodiscard]] QString visibleText() const {
        QString text;
        for (const QLabel* label : tabs().findChildren<QLabel*>()) {
            text += label->isVisible() ? label->text() + '\n' : "";
        }
        return text;
    }
};

} // namespace chaoslab::test
