#pragma once

#include "core/model/figure_spec.hpp"

#include <QObject>
#include <QSize>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace chaoslab::ui {

class NumberField;

/// The rows of a form that choose a figure's size, type, resolution and colours.
class PageFields : public QObject {
    Q_OBJECT

public:
    PageFields(QFormLayout& form, QObject* parent);

    /// `pixels` is the size to propose if the page has none, in the proportions that are kept. Something that
    /// is not `printable` has only pixels, in the colours of the window.
    void setPage(const Page& page, QSize pixels, bool printable);

    /// Nothing while a field is bad.
    [[nodiscard]] std::optional<Page> page() const;

signals:
    void edited();

private:
    [[nodiscard]] std::optional<PageSize> size() const;
    [[nodiscard]] PageUnit unit() const;
    void adoptSizeChoice();
    void showSize(const PageSize& size);
    void editSide(const NumberField* side);

    QFormLayout& form_;
    QComboBox* size_;
    NumberField* width_;
    NumberField* height_;
    QCheckBox* proportional_;
    NumberField* fontSize_;
    NumberField* dpi_;
    QComboBox* theme_;
    QSize pixels_;
    PageSize shown_;          ///< the last size that the fields held
    bool typeChosen_ = false; ///< whether the type size stays when the size changes
};

} // namespace chaoslab::ui
