#include "app/help.hpp"
#include "app/interruption.hpp"
#include "app/invocation.hpp"
#include "app/terminal.hpp"
#include "core/io/sources.hpp"
#include "core/math/instruction_set.hpp"
#include "core/text/suggestion.hpp"
#include "ui/export/job.hpp"

namespace chaoslab {
namespace {

/// Removes the verb from the front of the arguments. Without one they are the window's.
Verb takeVerb(QStringList& arguments) {
    if (arguments.value(0) == "help") {
        arguments = arguments.mid(1) << "--help";
    }
    const QString first = arguments.value(0);
    const std::string word = lowerCase(first.toStdString());
    const std::vector<Verb> verbs = allVerbs();
    if (const auto found = std::ranges::find(verbs, word, &Verb::id); found != verbs.end()) {
        arguments.removeFirst();
        return *found;
    }
    if (!word.empty() && !word.starts_with('-') && !namesAFile(first) && !isBuiltIn(first)) {
        const bool sourceFollows = arguments.size() > 1 && !arguments[1].startsWith('-');
        if (sourceFollows || nearestName(word, idsOf(verbs))) {
            throw unknownName(Text::tr("there is no verb %1"), first.toStdString(), idsOf(verbs));
        }
    }
    return windowVerb();
}

int dispatch(Application& application) {
    QStringList arguments = application.arguments();
    const Verb verb = takeVerb(arguments);
    const Invocation invocation(application, verb, arguments);
    if (invocation.given("help") || invocation.given("version")) {
        printText(invocation.given("help") ? helpFor(verb) : "chaoslab " CHAOSLAB_VERSION "\n");
        return 0;
    }
    instructionSet(); // refuses a wrong setting before any thread can meet it
    return verb.perform(invocation);
}

} // namespace
} // namespace chaoslab

int main(int argc, char** argv) {
    using namespace chaoslab;
    prepareSignals();
    Application application(argc, argv);
    try {
        return dispatch(application);
    } catch (const Cancelled&) {
        endAsInterrupted();
    } catch (const InputError& error) {
        printError(error.what());
        return 2;
    } catch (const std::exception& failure) {
        printError(failureMessage(failure).toStdString());
        return 1;
    }
}
