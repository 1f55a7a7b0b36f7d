#include "ui/studies/offer_bar.hpp"

#include "ui/forms/controls.hpp"
#include "ui/lab/lab.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/layouts.hpp"
#include "ui/widgets/number_field.hpp"

#include <QButtonGroup>
#include <QLabel>
#include <QPushButton>

namespace chaoslab::ui {

OfferBar::OfferBar(Lab& lab)
    : lab_(lab), buttons_(new QButtonGroup(this)), grid_(new QGridLayout), sizeRow_(new QWidget),
      slider_(new FormSlider(this)), sizeLabel_(plainLabel("quiet")) {
    slider_->setObjectName("offer-size");
    slider_->setAccessibleName(tr("Amplitude"));
    slider_->setRange(1, 180);
    slider_->setValue(20);
    sizeLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addBox<QHBoxLayout>(sizeRow_, {.spacing = 10, .widgets = {slider_, sizeLabel_}, .stretched = sizeLabel_})
        ->setStretch(0, 1);
    addBox<QVBoxLayout>(this, {.margins = {10, 2, 6, 2}, .spacing = 4, .widgets = {sizeRow_}})
        ->insertLayout(0, grid_);
    hide();

    connect(buttons_, &QButtonGroup::idClicked, this, [this](int id) {
        chosen_ = std::size_t(id);
        run();
    });
    connect(slider_, &FormSlider::grabbed, &lab, &Lab::beginGesture);
    connect(slider_, &FormSlider::dropped, &lab, &Lab::endGesture);
    connect(slider_, &QSlider::valueChanged, this, [this] {
        if (!lab_.isInGesture()) {
            lab_.continueGesture(this);
        }
        run();
    });
    connect(&lab, &Lab::appearanceChanged, this, &OfferBar::showSize);
}

void OfferBar::setOffers(std::vector<StudyOffer> offers) {
    constexpr int columns = 3;
    offers_ = std::move(offers);
    chosen_ = 0;
    for (QAbstractButton* button : buttons_->buttons()) {
        buttons_->removeButton(button);
        button->hide();
        button->deleteLater();
    }
    for (int i = 0; i < std::ssize(offers_); ++i) {
        auto* button = new QPushButton(toQString(offers_[std::size_t(i)].label).replace('&', "&&"));
        button->setObjectName("offer" + QString::number(i + 1));
        button->setFocusPolicy(Qt::TabFocus); // after a click, Space still pauses
        button->setMinimumWidth(1);
        button->setCheckable(offers_.size() > 1); // it shows which one the slider moves
        buttons_->addButton(button, i);
        grid_->addWidget(button, i / columns, i % columns);
    }
    setHidden(offers_.empty());
    showSize();
}

double OfferBar::chosenSize() const {
    return double(slider_->value()) / slider_->maximum();
}

void OfferBar::showSize() {
    const bool sized = !offers_.empty() && offers_[chosen_].sizeText;
    sizeRow_->setHidden(!sized);
    if (sized) {
        sizeLabel_->setText(toQString(offers_[chosen_].sizeText(chosenSize(), lab_.appearance().angles)));
    }
}

void OfferBar::run() {
    showSize();
    if (!offers_.empty()) {
        emit runRequested(offers_[chosen_].values(chosenSize()));
    }
}

} // namespace chaoslab::ui
