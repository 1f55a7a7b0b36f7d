#include "ui/access/scene_text.hpp"

#include "ui/scene/captions.hpp"
#include "ui/theme/style.hpp"

namespace chaoslab::ui {
namespace {

Text spokenChannel(const Channel& channel, double value, AngleUnit angles) {
    if (const auto turn = fullTurn(channel.unit)) {
        value = std::remainder(value, *turn);
    }
    return Text::tr("%1: %2.")
        .arg(channel.label)
        .arg(withUnit(roundedNumber(shownValue(value, channel.unit, angles), 3),
                      shownUnit(channel.unit, angles)));
}

} // namespace

QString sceneText(const Recording& recording, bool playing, AngleUnit angles) {
    constexpr std::size_t mostSpoken = 14; // a wheel may have hundreds of buckets
    const Track& track = recording.main();
    const Description& description = track.description;
    std::vector<Text> sentences{(playing ? Text::tr("%1, playing at %2.") : Text::tr("%1, paused at %2."))
                                    .arg(recording.scenario().run.system->name)
                                    .arg(clockText(recording.time(), description.timeUnit).toStdString())};
    const std::vector<std::size_t> state = description.stateChannels();
    for (const std::size_t channel : std::span(state).first(std::min(state.size(), mostSpoken))) {
        sentences.push_back(spokenChannel(description.channels[channel], track.present()[channel], angles));
    }
    if (track.copies() > 1) {
        sentences.push_back(
            Text::tr("This is the first of %1 copies.").arg(static_cast<double>(track.copies())));
        const std::size_t separation = description.channel(separationId);
        sentences.push_back(
            spokenChannel(description.channels[separation], track.present()[separation], angles));
    }
    if (const std::size_t ghosts = recording.tracks().size() - 1; ghosts > 0) {
        sentences.push_back(Text::tr("Other runs beside it: %1.").arg(static_cast<double>(ghosts)));
    }
    QStringList text;
    for (const Text& sentence : sentences) {
        text.append(toQString(sentence));
    }
    return text.join(' ');
}

} // namespace chaoslab::ui
