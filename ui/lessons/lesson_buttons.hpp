#pragma once

#include <QWidget>

namespace chaoslab::ui {

class Lab;
class LessonGuide;

/// Back, the list of steps, and the button that goes on.
class LessonButtons : public QWidget {
    Q_OBJECT

public:
    LessonButtons(Lab& lab, LessonGuide& guide);
};

} // namespace chaoslab::ui
