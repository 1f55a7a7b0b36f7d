#include "ui/fit/fit_figure.hpp"

#include "core/fit/fit_text.hpp"
#include "ui/charts/chart.hpp"
#include "ui/charts/measurement_charts.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

class FitFigure final : public Figure {
    Q_DECLARE_TR_FUNCTIONS(FitFigure)

public:
    FitFigure(FitResult result, Appearance appearance)
        : result_(std::move(result)), appearance_(std::move(appearance)) {}

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override {
        painter.fillRect(QRectF({}, size), appearance_.theme.panel);
        const Description& description = recording.main().description;
        const PlotCanvas canvas(painter, {size.width(), size.height() / 2}, medium, appearance_);
        const double height = (size.height() - paintValues(canvas, size, description)) / 2;

        Measurement fitted;
        for (const FittedChannel& channel : result_.channels) {
            fitted.channels.push_back({channel.id});
        }
        const ChartSpec residuals = residualCharts(description, fitted).front();
        const ChartSpec overlay{.title = recording.scenario().measurement->name, .series = residuals.series};
        painter.save();
        for (const ChartSpec& spec : {overlay, residuals}) {
            Chart(spec, appearance_, Chart::Heading::Full)
                .paint(painter, {size.width(), height}, recording, medium);
            painter.translate(0, height);
        }
        painter.restore();
    }

private:
    [[nodiscard]] QStringList values(const Description& description) const {
        QStringList all;
        for (const FittedKey& fitted : result_.keys) {
            const Key& key = description.key(fitted.id);
            const QString equation = toQString((key.symbol.empty() ? key.label.str() : key.symbol) + " = " +
                                               shownFit(fitted, key.unit, appearance_.angles));
            all << (std::isnan(fitted.uncertainty) ? tr("%1 (not determined)").arg(equation) : equation);
        }
        for (const FittedChannel& fitted : result_.channels) {
            const Channel& channel = description.channels[description.channel(fitted.id)];
            all << tr("RMS of %1: %2")
                       .arg(toQString(channel.symbol),
                            toQString(shownRms(fitted, channel.unit, appearance_.angles)));
        }
        return all;
    }

    /// In as many columns as there is room for, and on no more than half the figure. Returns the height
    /// taken.
    double paintValues(const PlotCanvas& canvas, QSizeF size, const Description& description) const {
        const double em = canvas.em;
        const double pitch = canvas.linePitch();
        const QStringList all = values(description);
        double widest = 0;
        for (const QString& value : all) {
            widest = std::max(widest, canvas.widthOf(value) + 2 * em);
        }
        const int columns = std::max(1, int(size.width() / widest));
        const int rows = std::min(int(all.size() + columns - 1) / columns, int(size.height() / 2 / pitch));
        const double height = rows * pitch + em;
        canvas.painter.setFont(canvas.font);
        canvas.painter.setPen(canvas.theme.text);
        for (int i = 0; i < std::min(int(all.size()), rows * columns); ++i) {
            const int column = i / rows;
            canvas.painter.drawText(
                QPointF(em + column * size.width() / columns, size.height() - height + em + i % rows * pitch),
                all[i]);
        }
        return height;
    }

    FitResult result_;
    Appearance appearance_;
};

} // namespace

std::unique_ptr<Figure> makeFitFigure(const FitResult& result, const Appearance& appearance) {
    return std::make_unique<FitFigure>(result, appearance);
}

} // namespace chaoslab::ui
