// The words of a lesson, as the panel, the presentation and the worksheet all set them.
#pragma once

#include "ui/lessons/lesson_guide.hpp"
#include "ui/widgets/markdown.hpp"

namespace chaoslab::ui {

/// The title and the text of the open page, and then its question and its answer once `phase` has reached
/// them.
QList<MarkdownSection> sectionsOfPage(const Scenario& scenario, LessonGuide::Phase phase, const Theme& theme);

MarkdownSection sectionOfTeacherNote(const TeacherNote& note, const Theme& theme);

/// "3. Title", for the item at `index` of a menu.
QString numberedMenuText(std::size_t index, const std::string& title);

} // namespace chaoslab::ui
