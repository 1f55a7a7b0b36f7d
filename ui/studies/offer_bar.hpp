#pragma once

#include "core/studies/study_job.hpp"

#include <QWidget>

class QButtonGroup;
class QGridLayout;
class QLabel;

namespace chaoslab::ui {

class FormSlider;
class Lab;

/// A button for each run that a study offers, and one slider for the size of those that have one.
class OfferBar : public QWidget {
    Q_OBJECT

public:
    explicit OfferBar(Lab& lab);

    /// It hides while there are none.
    void setOffers(std::vector<StudyOffer> offers);

signals:
    void runRequested(const chaoslab::Values& values);

private:
    [[nodiscard]] double chosenSize() const;
    void showSize();
    void run();

    Lab& lab_;
    std::vector<StudyOffer> offers_;
    std::size_t chosen_ = 0;
    QButtonGroup* buttons_;
    QGridLayout* grid_;
    QWidget* sizeRow_;
    FormSlider* slider_;
    QLabel* sizeLabel_;
};

} // namespace chaoslab::ui
