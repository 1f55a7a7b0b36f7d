#include "ui/plot/run_words.hpp"

#include "core/figures/caption.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {

FigureWords wordsOfRun(const Recording& recording, AngleUnit angles) {
    FigureWords words{.caption = [&recording, angles] {
        return (toQString(captionOfRun(recording.scenario(), recording.time(), angles)) + ' ' +
                trustInWords(recording))
            .trimmed();
    }};
    for (std::size_t run = 0; run < recording.tracks().size(); ++run) {
        if (!recording.tracks()[run].frame.failure.empty()) {
            const Text name =
                run == 0 ? Text::tr("the run")
                         : Text::verbatim(runNames(recording.scenario(), recording.time(), angles)[run]);
            words.caveats << caveatInWords(
                Text::tr("%1 has diverged, and is not drawn to the end.").arg(name).str());
        }
    }
    if (recording.beside() && !recording.beside()->main().frame.failure.empty()) {
        const std::string name = sceneNames(recording.scenario(), recording.time(), angles).back();
        words.caveats << caveatInWords(
            Text::tr("%1 has diverged, and is not drawn to the end.").arg(name).str());
    }
    return words;
}

QString trustInWords(const Recording& recording) {
    const std::optional<double> trusted = recording.trustedUntil();
    if (!trusted || *trusted >= recording.time()) {
        return {};
    }
    return toQString(Text::tr("After t = %1 the motion is only a typical one.")
                         .arg(withUnit(roundedNumber(*trusted, 3), recording.main().description.timeUnit)));
}

} // namespace chaoslab::ui
