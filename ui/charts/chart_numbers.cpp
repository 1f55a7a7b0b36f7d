#include "ui/charts/chart_numbers.hpp"

#include "core/fit/overlay.hpp"

namespace chaoslab::ui {
namespace {

/// Each once, in the order in which the curves of a run first use them.
std::vector<std::size_t> channelsOfRun(const ChartContent& content, std::size_t run) {
    std::vector<std::size_t> channels;
    for (const Curve& curve : content.curves) {
        for (const CoordinateReader& reading : curve.readings) {
            if (curve.run == run && reading.source == CoordinateReader::Source::Channel &&
                std::ranges::count(channels, reading.channel) == 0) {
                channels.push_back(reading.channel);
            }
        }
    }
    return channels;
}

FigureNumbers measuredNumbers(const ChartContent& content, const Recording& recording) {
    const Measurement& measurement = *recording.scenario().measurement;
    const Description& description = recording.main().description;
    FigureNumbers numbers{{timeId, description.timeUnit, measurement.times}};
    for (const std::size_t index : channelsOfRun(content, 0)) {
        const Channel& channel = description.channels[index];
        if (const MeasuredChannel* measured = measurement.find(channel.id)) {
            std::vector<double>& cells =
                numbers.emplace_back(NumberColumn{channel.id, channel.unit, measured->values}).cells;
            for (std::size_t row = 0; content.residuals && row < cells.size(); ++row) {
                cells[row] -= valueBetweenSamples(recording.main(), index, measurement.times[row]);
                cells[row] = content.axes[1].turn > 0 ? std::remainder(cells[row], *fullTurn(channel.unit))
                                                      : cells[row];
            }
        }
    }
    return numbers;
}

} // namespace

FigureNumbers chartNumbers(const ChartContent& content, const Recording& recording, Range times,
                           AngleUnit angles) {
    FigureNumbers all;
    const std::vector<std::string> names = chartedNames(recording, angles);
    const std::vector<const Track*> tracks = chartedTracks(recording);
    for (std::size_t run = 0; run < tracks.size() && !content.residuals; ++run) {
        const Track& track = *tracks[run];
        const SampleGrid& grid = track.history.grid();
        const std::vector<std::size_t> channels = channelsOfRun(content, run);
        FigureNumbers own{{timeId, track.description.timeUnit}};
        for (const std::size_t index : channels) {
            own.push_back({track.description.channels[index].id, track.description.channels[index].unit});
        }
        const SampleIndex end = std::min(track.pastEnd(), grid.after(std::min(times.high, recording.time())));
        for (SampleIndex i = std::max(grid.from(std::max(times.low, 0.0)), track.history.begin()); i < end;
             ++i) {
            own.front().cells.push_back(grid.timeOf(i));
            for (std::size_t column = 0; column < channels.size(); ++column) {
                own[column + 1].cells.push_back(track.history.value(channels[column], i));
            }
        }
        appendNumbers(all, channels.empty() ? FigureNumbers() : std::move(own), run == 0 ? "" : names[run]);
    }
    if (!content.measured.empty()) {
        appendNumbers(all, measuredNumbers(content, recording), content.residuals ? "residual" : "measured");
    }
    return all;
}

} // namespace chaoslab::ui
