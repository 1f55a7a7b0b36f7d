#include "ui/studies/study_queue.hpp"

#include "core/studies/study_settings.hpp"
#include "core/tasks/background_task.hpp"
#include "ui/studies/study_page.hpp"

namespace chaoslab::ui {

void StudyQueue::putFirst(StudyPage* page) {
    std::erase(pages_, page);
    pages_.insert(pages_.begin(), page);
    shareCores();
}

void StudyQueue::remove(StudyPage* page) {
    std::erase(pages_, page);
    shareCores();
}

void StudyQueue::shareCores() const {
    const unsigned cores = coreCount();
    const auto threadsOf = [cores](const StudyPage* page) {
        return followsOneOrbit(page->study()) ? 1 : cores;
    };
    std::vector<StudyPage*> sleeping;
    unsigned idle = cores;
    for (StudyPage* page : pages_) {
        if (page->isComputing()) {
            const unsigned threads = std::min(threadsOf(page), idle);
            idle -= threads;
            page->setThreads(threads);
            if (threads == 0 && variationsOf(page->study()).empty()) {
                sleeping.push_back(page);
            }
        }
    }
    // A sweep pauses between cells, but an orbit keeps its thread. Those with the most to lose may do so.
    std::ranges::stable_sort(sleeping, std::greater(), &StudyPage::timeWorked);
    unsigned room = cores;
    for (StudyPage* page : sleeping) {
        if (threadsOf(page) <= room) {
            room -= threadsOf(page);
        } else {
            page->postpone();
        }
    }
}

} // namespace chaoslab::ui
