#pragma once

namespace chaoslab::ui {

class ExportDialog;
class Lab;
class StudyPage;

/// Exports the study's rows as CSV. The page's window owns it.
ExportDialog* makeStudyTableDialog(Lab& lab, StudyPage& page);

} // namespace chaoslab::ui
