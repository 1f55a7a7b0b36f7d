#include "app/help.hpp"
#include "app/invocation.hpp"
#include "app/platform/platform.hpp"
#include "app/terminal.hpp"
#include "core/io/sources.hpp"
#include "core/math/instruction_set.hpp"
#include "core/systems/typed/typed_system.hpp"
#include "core/text/suggestion.hpp"

#include <QFileInfo>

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
    if (!word.empty() && !word.starts_with('-') && !namesAFile(first) && !isBuiltIn(first) &&
        word != typedSystemId) {
        const bool sourceFollows = arguments.size() > 1 && !arguments[1].startsWith('-');
        if (sourceFollows || nearestName(word, idsOf(verbs))) {
            throw unknownName(Text::tr("there is no verb %1"), first.toStdString(), idsOf(verbs));
        }
    }
    return windowVerb();
}

/// Qt reads a byte that is not UTF-8 as U+FFFD, and would go on to write a file of that other name.
void checkEncoding(const QStringList& arguments) {
    for (const QString& argument : arguments) {
        if (argument.contains(QChar::ReplacementCharacter) && !QFileInfo::exists(argument)) {
            throw InputError(Text::tr("%1 is not in UTF-8, as the names of files must be")
                                 .arg(inQuotes(argument.toStdString())));
        }
    }
}

/// Memory may run out where nothing can catch it: in a destructor, or on one of Qt's threads.
void explainUncaughtShortage() {
    static const std::string message = "chaoslab: " + causeOf(std::bad_alloc()) + '\n';
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (const std::exception_ptr failure = std::current_exception()) {
                std::rethrow_exception(failure);
            }
        } catch (const std::bad_alloc&) {
            std::fputs(message.c_str(), stderr);
            std::_Exit(1);
        } catch (...) {
            usual(); // which names the exception
        }
        usual();
    });
}

int dispatch(Application& application) {
    explainUncaughtShortage();
    QStringList arguments = application.arguments();
    checkEncoding(arguments);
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
    platform::prepareStreams();
    Application application(argc, argv);
    try {
        return dispatch(application);
    } catch (const Cancelled&) {
        platform::endAsInterrupted();
    } catch (const InputError& error) {
        printError(error.what());
        return 2;
    } catch (const std::exception& failure) {
        printError(causeOf(failure));
        return 1;
    }
}
