#pragma once

#include "core/tasks/background_task.hpp"
#include "ui/sheets/sheet_figure.hpp"

#include <QPageSize>

namespace chaoslab::ui {

/// A lesson on paper. The students' sheet shows each experiment as it starts, with room to write. The answer
/// key shows it at its pause.
class Worksheet {
public:
    enum class Kind : std::uint8_t { ForStudents, AnswerKey };

    /// Computes the runs and the studies, on any thread. Throws InputError unless the scenario is a lesson,
    /// or Cancelled.
    Worksheet(const Scenario& lesson, Kind kind, const TaskContext& context);

    /// On the window's thread.
    [[nodiscard]] QByteArray pdf(QPageSize::PageSizeId paper) const;

private:
    struct StepFigure {
        Recording recording;
        Sheet sheet;
        SheetPlotList plots;
    };

    Scenario lesson_;
    Kind kind_;
    std::vector<StepFigure> figures_; ///< one for each step
};

} // namespace chaoslab::ui
