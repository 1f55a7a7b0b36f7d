#pragma once

#include "ui/export/animation.hpp"
#include "ui/export/export_dialog.hpp"
#include "ui/export/export_source.hpp"
#include "ui/export/picture_style.hpp"

class QCheckBox;
class QGridLayout;
class QPushButton;

namespace chaoslab::ui {

class FigurePreview;
class PageFields;

/// Exports a picture or an animation, with a preview that follows every choice and in which the figure is
/// edited.
class FigureDialog : public ExportDialog {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Picture, Animation };

    FigureDialog(Lab& lab, Kind kind, std::vector<ExportSource> sources, std::size_t first, QWidget* window);

    Work work(const QString& path) override;
    void done(int result) override;

protected:
    QString summary() override;
    [[nodiscard]] QString suffix() const override;
    void adoptSuffix(const QString& wanted) override;

private:
    void addTimingFields();
    QWidget* makePreviewSide();
    void adoptSource();
    void showSwitches();
    void showPreview();
    void refresh();
    void keepPage();
    void copy();

    [[nodiscard]] const ExportSource& source() const;
    [[nodiscard]] bool wantsNumbers() const;

    /// For the numbers, that of their preview.
    [[nodiscard]] FigureFormat format() const;
    [[nodiscard]] Page page() const;
    [[nodiscard]] PictureStyle style() const;
    [[nodiscard]] AnimationOptions timing() const;

    bool animated_;
    std::vector<ExportSource> sources_;
    int firstStep_; ///< of undo, at which the dialog was opened
    QTimer previewDelay_;
    QComboBox* source_;
    QComboBox* format_;
    QComboBox* dialect_ = nullptr;
    PageFields* page_ = nullptr;
    QGridLayout* switches_ = nullptr;
    QWidget* controls_ = nullptr;
    FigurePreview* preview_;
    QPushButton* undo_ = nullptr;
    QWidget* editing_ = nullptr;
    bool pageEdited_ = false;
    std::string problem_; ///< with the figure as it was last previewed

    // Only for an animation.
    NumberField* from_ = nullptr;
    NumberField* to_ = nullptr;
    NumberField* fps_ = nullptr;
    NumberField* speed_ = nullptr;
};

} // namespace chaoslab::ui
