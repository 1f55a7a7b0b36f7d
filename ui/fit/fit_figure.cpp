#include "ui/fit/fit_figure.hpp"

#include "core/figures/figure_edits.hpp"
#include "core/fit/fit_text.hpp"
#include "core/text/lists.hpp"
#include "ui/charts/measurement_charts.hpp"
#include "ui/sheets/sheet_figure.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

ChartSpec residualChartOf(const std::vector<std::string>& channels, const Description& description) {
    const Measurement fitted{
        .channels = transformed(channels, [](const std::string& id) { return MeasuredChannel{id}; })};
    const std::vector<ChartSpec> charts = residualCharts(description, fitted);
    return charts.empty() ? ChartSpec() : charts.front();
}

Sheet sheetOfFit(const FitResult& result, const Scenario& fitted, bool withResiduals) {
    const Description description = fitted.run.describe();
    ChartSpec residuals = residualChartOf(idsOf(result.channels), description);
    residuals.figure = {.title = "", .legend = LegendPlace::None};
    const double duration = fitted.measurement->duration();
    const bool partial = result.span < duration * (1 - 1e-9);
    Range reach; // of the residuals that were fitted, which those after them would dwarf
    for (const FittedChannel& channel : result.channels) {
        if (std::ranges::count(residuals.series, channel.id, &Series::y) > 0) {
            reach.include({-5 * channel.rms, 5 * channel.rms});
        }
    }
    residuals.figure.axes[1].range = partial && reach.length() > 0 ? std::optional(reach) : std::nullopt;
    const ChartSpec overlay{.series = residuals.series, .figure = {.title = ""}};
    const auto subjectOf = [&](const ChartSpec& chart) {
        return FigureSubject::of(chart, description, fitted.handout, fitted.run.values);
    };
    FigureSpec whole = fitted.view.fitFigure;
    if (constexpr double shownSpans = 3;
        partial && result.span > 0 && shownSpans * result.span < duration && !whole.axes[0].range) {
        whole.axes[0].range =
            Range{0, shownSpans * result.span}; // or the part that was fitted would be a sliver
    }
    Sheet sheet = withWholeFigure({.panels = {overlay, residuals}, .columns = 1}, whole,
                                  std::array{subjectOf(overlay), subjectOf(residuals)});
    sheet.figure.letters = sheet.figure.letters.value_or(false);
    sheet.panels.resize(withResiduals ? 2 : 1);
    if (partial) {
        figureOf(sheet.panels.back())
            .theory.push_back(
                {TheoryKind::VerticalLine, exactNumber(result.span), Text::tr("fitted up to here").str()});
    }
    return sheet;
}

class FitFigure final : public SheetFigure {
public:
    FitFigure(const FitResult& result, const Scenario& fitted, const Appearance& appearance,
              bool withResiduals)
        : SheetFigure(sheetOfFit(result, fitted, withResiduals), {}, appearance), result_(result),
          angles_(appearance.angles) {
        if (withResiduals) {
            rowShares_ = {3, 2};
            withoutResiduals_ = std::make_unique<FitFigure>(result, fitted, appearance, false);
        }
    }

    void paint(QPainter& painter, QSizeF size, const Recording& recording, Medium medium) override {
        if (withoutResiduals_ && !hasRoom(size, recording)) {
            withoutResiduals_->paint(painter, size, recording, medium);
            layout_ = withoutResiduals_->layout();
            warn(layout_.remarks, Text::tr("The residuals are left off, as the figure is too low for them."));
            return;
        }
        SheetFigure::paint(painter, size, recording, medium);
        // It has one specification, and the residuals take only their time from that.
        std::erase_if(layout_.parts, [](const FigurePart& part) {
            return part.panel == 1U && (part.kind != FigurePart::Kind::Axis || part.index > 0);
        });
        std::erase_if(layout_.plots, [](const PaintedPlot& plot) { return plot.panel == 1U; });
        std::ranges::for_each(layout_.parts, [](FigurePart& part) { part.panel.reset(); });
        std::ranges::for_each(layout_.plots, [](PaintedPlot& plot) { plot.panel.reset(); });
    }

protected:
    void addWords(FigureWords& words, const Recording& recording) const override {
        const Description& description = recording.main().description;
        words.title = toQString(recording.scenario().measurement->name).replace('$', "\\$");
        words.needsAllFindings = true;
        for (const FittedKey& fitted : result_.keys) {
            const Key& key = description.key(fitted.id);
            const std::string equation = (key.symbol.empty() ? key.label.str() : key.symbol) + " = " +
                                         shownFit(fitted, key.unit, angles_);
            words.findings.push_back({std::isnan(fitted.uncertainty)
                                          ? Text::tr("%1 (not determined)").arg(equation).str()
                                          : equation});
        }
        for (const FittedChannel& fitted : result_.channels) {
            const Channel& channel = description.channels[description.channel(fitted.id)];
            words.findings.push_back({Text::tr("RMS of %1: %2")
                                          .arg(channel.symbol, shownRms(fitted, channel.unit, angles_))
                                          .str()});
        }
        const Measurement& measurement = *recording.scenario().measurement;
        const auto shown = [&](double time) {
            return withUnit(roundedNumber(time, 3), description.timeUnit);
        };
        words.findings.push_back({(result_.span < measurement.duration()
                                       ? Text::tr("Fitted: t = 0 to %1, of %2")
                                             .arg(shown(result_.span), shown(measurement.duration()))
                                       : Text::tr("Fitted: t = 0 to %1").arg(shown(result_.span)))
                                      .str()});
        std::ranges::transform(result_.remarks, std::back_inserter(words.caveats), caveatInWords);
        if (!measurement.remarks.empty()) {
            words.caveats << toQString(remarkOnImport(measurement)).replace('$', "\\$"); // it quotes the file
        }
    }

private:
    bool hasRoom(QSizeF size, const Recording& recording) {
        QImage nowhere(1, 1, QImage::Format_RGB32);
        QPainter painter(&nowhere);
        SheetFigure::paint(painter, size, recording, Medium::Vector);
        return layout_.faults.empty();
    }

    std::unique_ptr<FitFigure> withoutResiduals_;
    FitResult result_;
    AngleUnit angles_;
};

} // namespace

std::unique_ptr<Figure> makeFitFigure(const FitResult& result, const Scenario& fitted,
                                      const Appearance& appearance) {
    return std::make_unique<FitFigure>(result, fitted, appearance, true);
}

FigureSubject fitSubject(const std::vector<std::string>& channels, const Scenario& scenario) {
    const Description description = scenario.run.describe();
    FigureSubject subject = FigureSubject::of({.series = residualChartOf(channels, description).series},
                                              description, scenario.handout, scenario.run.values);
    subject.kind = FigureSubject::Kind::Study; // it has findings
    return subject;
}

} // namespace chaoslab::ui
