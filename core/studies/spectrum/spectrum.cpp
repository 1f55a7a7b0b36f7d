#include "core/solvers/noise.hpp"
#include "core/studies/series/series_job.hpp"
#include "core/studies/series/series_settings.hpp"
#include "core/studies/spectrum/periodogram.hpp"
#include "core/studies/watched_channel.hpp"

#include <bit>
#include <numeric>

namespace chaoslab {
namespace {

constexpr std::size_t fewestSpectrumSamples = 16;

/// Every bin at first, and then only the highest of ever wider groups, so that no line is lost.
StudyTrace curveOf(const Periodogram& spectrum) {
    constexpr std::size_t binsInFull = 16'384;
    StudyTrace curve{.joined = true};
    const std::span<const double> power = spectrum.power;
    for (std::size_t bin = 1, group = 1; bin < power.size(); bin += group) {
        group = std::min(1 + bin / binsInFull, power.size() - bin);
        const auto highest = std::ranges::max_element(power.subspan(bin, group));
        curve.points.push_back({spectrum.frequency(static_cast<std::size_t>(highest - power.begin())),
                                *highest > 0 ? *highest : missing});
    }
    return curve;
}

/// Whether they both peak and dip, by more than the noise.
bool swingToAndFro(std::span<const double> samples, double size) {
    int stretches = 0;
    double direction = 0, furthest = samples.front();
    for (const double sample : samples) {
        const double change = sample - furthest;
        if (change * direction > 0) {
            furthest = sample;
        } else if (std::abs(change) > noiseAround(sample, size)) {
            direction = std::copysign(1.0, change);
            furthest = sample;
            ++stretches;
        }
    }
    return stretches > 2;
}

constexpr std::size_t mostListedPeaks = 5;

/// Up to the last of the `peaks`, or to where the power has fallen for good, and down to its floor there.
void frameSpectrum(StudyPlot& plot, std::span<const double> peaks) {
    const std::vector<Point>& points = plot.traces.front().points;
    Range power;
    for (const Point point : points) {
        power.include(point.y);
    }
    if (power.empty()) {
        return;
    }
    double reach = peaks.empty() ? 0 : std::ranges::max(peaks);
    for (const Point point : points) {
        reach = point.y > 1e-5 * power.high ? std::max(point.x, reach) : reach;
    }
    plot.x.range = {0, std::min(1.3 * reach, points.back().x)};
    std::vector<double> shown;
    for (const Point point : points) {
        if (plot.x.range.contains(point.x) && point.y > 0) {
            shown.push_back(point.y);
        }
    }
    const auto floor = shown.begin() + std::ssize(shown) / 50;
    std::ranges::nth_element(shown, floor);
    plot.y.range = {std::max(*floor / 10, 1e-14 * power.high), 5 * power.high};
}

class SpectrumJob : public SeriesJob {
public:
    SpectrumJob(const System& system, const Study& study)
        : SeriesJob(system, study, std::get<SpectrumStudy>(study.what).channel) {
        publish({emptyPlot()});
    }

    /// The table of a compiled system always says Hz, which scripts rely on.
    [[nodiscard]] std::vector<StudyColumn> columns() const final {
        const std::string unit = system().equations.empty() ? "Hz" : frequencyUnit();
        return {{unit.empty() ? "frequency" : "frequency (" + unit + ')'}, {"power"}};
    }

private:
    [[nodiscard]] bool inSeconds() const { return description().timeUnit == Unit::Second; }

    /// Empty if time has no unit.
    [[nodiscard]] std::string frequencyUnit() const {
        const std::string time(asciiName(description().timeUnit));
        return inSeconds() ? "Hz" : time.empty() ? "" : "1/" + time;
    }

    [[nodiscard]] std::string frequencyText(double frequency, int digits) const {
        return std::string(trimmed(roundedNumber(frequency, digits) + ' ' + frequencyUnit()));
    }

    [[nodiscard]] StudyPlot emptyPlot() const {
        const std::string unit(symbolOf(channel().unit));
        const Text power = unit.empty() || !inSeconds()
                               ? Text::tr("Power of %1").arg(channel().symbol)
                               : Text::tr("Power of %1, in (%2)²/Hz").arg(channel().symbol, unit);
        const Text frequency =
            frequencyUnit().empty() ? Text::tr("Frequency") : Text::tr("Frequency (%1)").arg(frequencyUnit());
        return {.x = {.name = frequency.str(), .range = {0, 1}, .id = "f"},
                .y = {power.str(), Unit::None, {1e-6, 1}, true}};
    }

    void addPeak(StudyPlot& plot, const Periodogram& spectrum, double frequency) const {
        const double bin = frequency / spectrum.step;
        // A line in a measurement is seldom known to better than a hundredth of a bin.
        const int digits = study().data ? std::min(2 + static_cast<int>(std::lround(std::log10(bin))), 5) : 5;
        plot.findings.push_back(
            {Text::tr("Peak at %1").arg(frequencyText(frequency, digits)).str(),
             Text::tr("A period of %1. The strongest peak is listed first.")
                 .arg(withUnit(roundedNumber(1 / frequency, digits), description().timeUnit))});
        plot.labels.push_back({{frequency, spectrum.power[static_cast<std::size_t>(std::lround(bin))]},
                               frequencyText(frequency, std::min(digits, 4))});
    }

    [[nodiscard]] Readout lackOfPeaks(const Periodogram& spectrum, bool creeps) const {
        const auto top = std::max_element(spectrum.power.begin() + 1, spectrum.power.end());
        const double strongest = spectrum.frequency(static_cast<std::size_t>(top - spectrum.power.begin()));
        const Text words =
            *top == 0 ? Text::tr("No motion")
            : creeps  ? Text::tr("No oscillation in this time")
                      : Text::tr("No sharp peak; strongest near %1").arg(frequencyText(strongest, 3));
        return {words.str(), Text::tr("Chaos spreads its power over all frequencies. So does a motion that "
                                      "dies away, or a run of only a few periods.")};
    }

    void publishSpectrum(const TimeSeries& series, Cancellation cancellation) {
        const std::span<const double> samples = series.values;
        const bool winds = extentOf(samples).length() > fullTurn(channel().unit).value_or(infinity);
        Periodogram spectrum =
            periodogramOf(samples, series.interval, winds ? Trend::Line : Trend::Mean, cancellation);
        // The last of a creep towards rest may exceed the noise at the very start, which the window hides.
        const double size = study().data ? 0 : description().stateSize;
        const bool creeps = !winds && !swingToAndFro(samples, size);
        const double variance =
            std::accumulate(spectrum.power.begin(), spectrum.power.end(), 0.0) * spectrum.frequency(1);
        Outcome outcome{emptyPlot()};
        if (creeps && std::sqrt(variance) <= noiseAround(samples.back(), size)) {
            std::ranges::fill(spectrum.power, 0); // or the solver's own rhythm would pass for a peak
            warn(outcome.warnings, Text::tr("%1 is at rest in this time, so it has no power at any frequency")
                                       .arg(channel().id));
        }
        cancellation.check();

        StudyPlot& plot = outcome.plot;
        plot.traces = {curveOf(spectrum)};
        const std::vector<double> peaks = sharpPeaks(spectrum, mostListedPeaks);
        for (const double frequency : peaks) {
            addPeak(plot, spectrum, frequency);
        }
        if (peaks.empty()) {
            plot.findings = {lackOfPeaks(spectrum, creeps)};
        }
        if (winds) {
            plot.findings.push_back(
                {Text::tr("Mean rotation removed").str(),
                 Text::tr("This angle winds up. Its steady turning would drown all else."), true});
        }
        frameSpectrum(plot, peaks);
        for (std::size_t bin = 0; bin < spectrum.power.size(); ++bin) {
            outcome.cells.insert(outcome.cells.end(), {spectrum.frequency(bin), spectrum.power[bin]});
        }
        publish(std::move(outcome));
    }

    /// A map is sampled at its ticks. A flow's samples fill the duration with a power of two, so that the
    /// frequencies are the multiples of 1/duration.
    Sampling samplingFor(double longest) {
        const double wanted = std::round(study().duration / longest);
        if (movesInTicks()) {
            return {static_cast<std::size_t>(wanted), longest};
        }
        if (wanted > mostSeriesSamples) {
            note(Text::tr("the motion is too fast to be sampled for so long, and its highest "
                          "frequencies may appear as lower ones; shorten the duration"));
        }
        const std::size_t count =
            std::bit_ceil(static_cast<std::size_t>(std::min<double>(wanted, mostSeriesSamples)));
        return {count, study().duration / static_cast<double>(count)};
    }

    void perform(Task& task) final {
        const auto show = [&](const TimeSeries& series) { publishSpectrum(series, task.cancellation); };
        show(sample(
            task, [this](double longest) { return samplingFor(longest); }, 0.99, show));
    }
};

void checkSpectrum(const System& system, const Study& study) {
    const Description description = system.describe(study.values);
    const Range allowed{fewestSpectrumSamples * description.sampleInterval, longestSeries(description)};
    if (!study.data && !allowed.contains(study.duration)) {
        throw InputError(Text::tr("the duration of a spectrum must be from %1 to the limit of %2")
                             .arg(withUnit(roundedNumber(allowed.low, 6), description.timeUnit),
                                  withUnit(roundedNumber(allowed.high, 9), description.timeUnit)));
    }
    checkSeries(system, study, std::get<SpectrumStudy>(study.what).channel, fewestSpectrumSamples);
}

Study plainSpectrum(const System& /*system*/, const Description& description, const Values& /*values*/) {
    return {SpectrumStudy{firstStateChannel(description)}, 0, 200};
}

Text spectrumTitle(const Description& description, const Study& study) {
    return seriesTitle(Text::tr("Spectrum of %1"), description, study,
                       std::get<SpectrumStudy>(study.what).channel);
}

std::vector<StudyField> spectrumFields(StudyDraft draft) {
    return {seriesField(draft, std::get<SpectrumStudy>(draft.study.what).channel, Text::tr("Spectrum of"))};
}

} // namespace

const StudyDescriptor& SpectrumStudy::descriptor() {
    static const StudyDescriptor kind{
        .id = "spectrum",
        .name = Text::tr("Power spectrum"),
        .summary = Text::tr("Computes the power spectrum of a channel."),
        .question = Text::tr("Which rhythms are in the motion?"),
        .manualPage = "spectra.md",
        .examples = {"SYSTEM --channel CHANNEL1", "PRESET --channel CHANNEL2 --duration 500 -o spectrum.pdf"},
        .plain = plainSpectrum,
        .start = launchRequested<SpectrumJob>,
        .title = spectrumTitle,
        .fields = spectrumFields,
        .check = checkSpectrum,
        .longestDuration = longestSeries,
        .plotsOneRun = true,
        .takesData = true,
    };
    return kind;
}

} // namespace chaoslab
