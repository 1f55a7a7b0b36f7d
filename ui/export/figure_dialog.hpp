#pragma once

#include "ui/export/animation.hpp"
#include "ui/export/export_dialog.hpp"
#include "ui/export/export_source.hpp"

class QCheckBox;

namespace chaoslab::ui {

/// Exports a picture or an animation, with a preview that follows every choice.
class FigureDialog : public ExportDialog {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Picture, Animation };

    FigureDialog(Lab& lab, Kind kind, std::vector<ExportSource> sources, std::size_t first, QWidget* window);

    Work work(const QString& path) override;

protected:
    QString summary() override;
    [[nodiscard]] QString suffix() const override { return suffixOf(format()); }
    void adoptSuffix(const QString& wanted) override;

private:
    void addSizeFields();
    void addTimingFields();
    void adoptSource();
    void keepProportions(const NumberField* edited);
    void showPreview();

    [[nodiscard]] const ExportSource& source() const;
    [[nodiscard]] FigureFormat formatAt(int index) const;
    [[nodiscard]] FigureFormat format() const;
    [[nodiscard]] FigureSize figureSize() const;
    [[nodiscard]] AnimationOptions timing() const;
    [[nodiscard]] Appearance appearance() const;
    [[nodiscard]] std::unique_ptr<Figure> makeFigure() const;

    bool animated_;
    std::vector<ExportSource> sources_;
    std::unique_ptr<Figure> previewed_;
    QTimer previewDelay_;
    QComboBox* source_;
    QComboBox* format_;
    QComboBox* theme_;
    NumberField* width_ = nullptr;
    NumberField* height_ = nullptr;
    QCheckBox* proportional_ = nullptr;
    QLabel* preview_;

    // Only for an animation.
    NumberField* from_ = nullptr;
    NumberField* to_ = nullptr;
    NumberField* fps_ = nullptr;
    NumberField* speed_ = nullptr;
};

} // namespace chaoslab::ui
