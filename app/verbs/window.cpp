#include "app/interruption.hpp"
#include "app/invocation.hpp"
#include "core/io/files.hpp"
#include "core/io/measured/measured_table.hpp"
#include "core/io/sources.hpp"
#include "core/systems/registry.hpp"
#include "ui/window/launch.hpp"

#include <QCoreApplication>

namespace chaoslab {
namespace {

std::optional<ui::Origin> originOf(const Invocation& invocation) {
    if (invocation.source().isEmpty() && !invocation.changesSource()) {
        return std::nullopt;
    }
    const QString source = invocation.source().isEmpty() && !invocation.given("equations")
                               ? QString::fromStdString(presetsOf(*allSystems().front()).front().id)
                               : invocation.source();
    ui::Origin origin{.scenario = invocation.scenario(source)};
    if (!namesAFile(source)) {
        origin.preset = source.contains('/') ? source.toLower().toStdString() : "";
    } else if (source.endsWith(".chaoslab", Qt::CaseInsensitive) && !invocation.changesSource()) {
        // With other values it is no longer that file, and Save must not overwrite it unasked.
        return ui::Origin::ofFile(source, std::move(origin.scenario));
    }
    return origin;
}

int performWindow(const Invocation& invocation) {
    std::optional<ui::Origin> origin;
    QString file = invocation.dataFile();
    if (invocation.given("from-desktop")) {
        if (invocation.changesSource() || (!file.isEmpty() && !invocation.source().isEmpty())) {
            throw InputError(Text::tr("--from-desktop opens one file as it is"));
        }
        file = file.isEmpty() ? invocation.source() : file;
    } else { // bad input is reported even without a display
        origin = originOf(invocation);
        if (!file.isEmpty()) {
            checkReadable(file, mostMeasuredMegabytes);
        }
    }
    invocation.application().useDisplay();
    // The event loop ends in good order, so that exports remove their temporary files and unsaved work is
    // kept.
    const Cancellation cancellation = cancelOnInterrupt();
    const InterruptWatch watch([] { QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(1); }); });
    const int status =
        ui::runWindow(std::move(origin),
                      invocation.given("present") ? ui::StartMode::Presenting : ui::StartMode::AsLeft, file);
    cancellation.check();
    return status;
}

} // namespace

Verb windowVerb() {
    const ExampleNames names = exampleNames();
    return {.summary =
                Text::tr("Chaos Lab, a laboratory for chaotic motion. With no verb it opens the window."),
            .source = SourceUse::Optional,
            .data = DataUse::Optional,
            .flags = {{"present", {}, Text::tr("Open on the full screen, with large type and thick lines")},
                      {"from-desktop",
                       {},
                       Text::tr("Tell in the window what is wrong with a file, as no shell is watching")}},
            .examples = {names.preset + " --set " + names.setting},
            .perform = performWindow};
}

} // namespace chaoslab
