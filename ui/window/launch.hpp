#pragma once

#include "ui/lab/document.hpp"

namespace chaoslab::ui {

class Lab;

enum class StartMode : std::uint8_t { AsLeft, Presenting };

/// Qt's platform plugin for drawing into files. On Windows the offscreen one has none of the system's fonts.
#ifdef Q_OS_WIN
inline constexpr const char* platformWithoutDisplay = "windows";
#else
inline constexpr const char* platformWithoutDisplay = "offscreen";
#endif

/// Keeps the application in the lab's theme and text size. Call it before making views, which measure their
/// text.
void followAppearance(Lab& lab);

/// Opens the window as the user last left it, and runs it until it closes. Needs a QApplication.
/// A file, if one is named, is then opened as by the File menu. If the event loop is ended with a status
/// other than 0, nobody is asked, and unsaved work is offered at the next start.
int runWindow(std::optional<Origin> origin, StartMode opening, const QString& file = {});

} // namespace chaoslab::ui
