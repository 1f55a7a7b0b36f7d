#pragma once

#include <vector>

namespace chaoslab::ui {

class StudyPage;

/// Shares the cores among the unfinished studies of a window. The one that was last in front has all that it
/// can use, and those that are left with none pause.
class StudyQueue {
public:
    void putFirst(StudyPage* page);
    void remove(StudyPage* page);

    /// To be called whenever a study begins or ends.
    void shareCores() const;

private:
    std::vector<StudyPage*> pages_;
};

} // namespace chaoslab::ui
