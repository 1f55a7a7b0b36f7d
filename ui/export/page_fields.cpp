#include "ui/export/page_fields.hpp"

#include "core/figures/page.hpp"
#include "ui/theme/named_themes.hpp"
#include "ui/theme/style.hpp"
#include "ui/widgets/number_field.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace chaoslab::ui {
namespace {

/// They come first among the choices of a size, and the ready sizes after them.
constexpr std::array typedUnits{PageUnit::Pixel, PageUnit::Centimetre, PageUnit::Inch};

PageSize inUnit(const PageSize& size, PageUnit unit) {
    const double factor = perInch(unit) / perInch(size.unit);
    return size.unit == unit ? size
                             : PageSize{roundedToDigits(size.width * factor, 4),
                                        roundedToDigits(size.height * factor, 4), unit};
}

} // namespace

PageFields::PageFields(QFormLayout& form, QObject* parent)
    : QObject(parent), form_(form), size_(new QComboBox),
      proportional_(new QCheckBox(tr("Keep the proportions on screen"))), theme_(new QComboBox) {
    const auto addNumber = [&](const Text& label, Limits limits, const QString& suffix) {
        auto* field = new NumberField(
            {.id = label.str(), .label = label, .standard = limits.high, .limits = limits}, suffix);
        form.addRow(toQString(label), field);
        return field;
    };
    size_->setAccessibleName(tr("Size"));
    size_->addItems({tr("In pixels"), tr("In centimetres"), tr("In inches")});
    for (const ReadySize& ready : readySizes()) {
        size_->addItem(toQString(ready.label));
    }
    form.addRow(tr("Size"), size_);
    width_ = addNumber(Text::tr("Width"), {0, mostPixelsASide, true}, " ");
    height_ = addNumber(Text::tr("Height"), {0, mostPixelsASide, true}, " ");
    proportional_->setChecked(true);
    form.addRow(QString(), proportional_);
    fontSize_ = addNumber(Text::tr("Type size"), {fontSizeRange.low, fontSizeRange.high}, tr("points"));
    dpi_ = addNumber(Text::tr("Resolution"), {dpiRange.low, dpiRange.high}, tr("dpi"));
    theme_->setAccessibleName(tr("Colours"));
    for (const NamedTheme& each : figureThemes()) {
        theme_->addItem(toQString(each.label));
    }
    form.addRow(tr("Colours"), theme_);

    connect(size_, &QComboBox::currentIndexChanged, this, &PageFields::adoptSizeChoice);
    for (const NumberField* side : {width_, height_}) {
        connect(side, &NumberField::edited, this, [this, side] { editSide(side); });
    }
    connect(proportional_, &QCheckBox::toggled, this, [this] { editSide(width_); });
    connect(fontSize_, &NumberField::edited, this, [this] { typeChosen_ = true; });
    for (const NumberField* field : {fontSize_, dpi_}) {
        connect(field, &NumberField::edited, this, &PageFields::edited);
    }
    connect(theme_, &QComboBox::currentIndexChanged, this, &PageFields::edited);
}

void PageFields::setPage(const Page& page, QSize pixels, bool printable) {
    const QSignalBlocker quiet(this), quietSize(size_);
    pixels_ = pixels;
    const PageSize size = page.size.value_or(PageSize{double(pixels.width()), double(pixels.height())});
    const std::vector<ReadySize> ready = readySizes();
    const auto place = std::ranges::find(ready, size, &ReadySize::size) - ready.begin();
    size_->setCurrentIndex(place < std::ssize(ready)      ? int(typedUnits.size()) + int(place)
                           : size.unit == PageUnit::Pixel ? 0
                           : size.unit == PageUnit::Inch  ? 2
                                                          : 1);
    typeChosen_ = page.fontSize && page.fontSize != usualFontSize(size);
    showSize(size);
    fontSize_->setValue(page.fontSize.value_or(usualFontSize(size)));
    dpi_->setValue(page.dpi.value_or(300));
    theme_->setCurrentIndex(int(page.theme.value_or(PageTheme::Light)));
    size_->setEnabled(printable);
    theme_->setEnabled(printable);
}

PageUnit PageFields::unit() const {
    const auto index = std::size_t(size_->currentIndex());
    return index < typedUnits.size() ? typedUnits[index] : PageUnit::Centimetre;
}

std::optional<PageSize> PageFields::size() const {
    if (const auto index = std::size_t(size_->currentIndex()); index >= typedUnits.size()) {
        return readySizes()[index - typedUnits.size()].size;
    }
    if (!width_->value() || !height_->value()) {
        return std::nullopt;
    }
    const auto side = [this](double value) { return unit() == PageUnit::Pixel ? std::round(value) : value; };
    return PageSize{side(*width_->value()), side(*height_->value()), unit()};
}

std::optional<Page> PageFields::page() const {
    Page page{.size = size(), .theme = static_cast<PageTheme>(theme_->currentIndex())};
    if (unit() != PageUnit::Pixel) {
        page.dpi = dpi_->value();
        page.fontSize = fontSize_->value();
    }
    const bool whole = page.size && (unit() == PageUnit::Pixel || (page.dpi && page.fontSize));
    return whole ? std::optional(page) : std::nullopt;
}

void PageFields::showSize(const PageSize& size) {
    shown_ = size;
    const PageSize sides = inUnit(size, unit());
    const bool inPixels = unit() == PageUnit::Pixel;
    for (const auto& [field, value] : {std::pair(width_, sides.width), std::pair(height_, sides.height)}) {
        field->setValue(value);
        field->setSuffix(inPixels ? tr("pixels") : unit() == PageUnit::Inch ? tr("inches") : tr("cm"));
    }
    form_.setRowVisible(proportional_, inPixels);
    form_.setRowVisible(fontSize_, !inPixels);
    form_.setRowVisible(dpi_, !inPixels);
    if (!typeChosen_) {
        fontSize_->setValue(usualFontSize(size));
    }
}

void PageFields::adoptSizeChoice() {
    if (std::size_t(size_->currentIndex()) >= typedUnits.size()) {
        showSize(*size());
    } else if (unit() == PageUnit::Pixel) {
        showSize({double(pixels_.width()), double(pixels_.height())});
    } else {
        showSize(shown_.unit == PageUnit::Pixel ? readySizes().front().size : shown_);
    }
    emit edited();
}

void PageFields::editSide(const NumberField* side) {
    if (std::size_t(size_->currentIndex()) >= typedUnits.size()) { // it is a ready size no longer
        const QSignalBlocker quiet(size_);
        size_->setCurrentIndex(1);
    }
    if (unit() == PageUnit::Pixel && proportional_->isChecked() && side->value()) {
        const double aspect = double(pixels_.width()) / pixels_.height();
        const double other = side == width_ ? *side->value() / aspect : *side->value() * aspect;
        (side == width_ ? height_ : width_)->setValue(std::max(1.0, std::round(other)));
    }
    shown_ = size().value_or(shown_);
    emit edited();
}

} // namespace chaoslab::ui
