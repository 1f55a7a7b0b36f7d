#include "app/help.hpp"

#include "app/terminal.hpp"

namespace chaoslab {
namespace {

std::string commandOf(const Verb& verb) {
    return verb.id.empty() ? "chaoslab" : "chaoslab " + verb.id;
}

std::string helpSection(const Text& heading, const TextRows& rows) {
    return '\n' + heading.str() + '\n' + alignedColumns(rows);
}

TextRows flagRows(const Verb& verb, bool ofFigure) {
    TextRows rows;
    for (const Flag& flag : verb.allFlags()) {
        const std::string names = (flag.letter.empty() ? "--" : '-' + flag.letter + ", --") + flag.id;
        const Text help =
            flag.standard.empty() ? flag.help : Text::tr("%1 (default: %2)").arg(flag.help, flag.standard);
        if (flag.ofFigure == ofFigure) {
            rows.push_back({flag.valueName.empty() ? names : names + ' ' + flag.valueName, help.str()});
        }
    }
    if (ofFigure) {
        return rows;
    }
    rows.push_back({"-h, --help", Text::tr("Show this help").str()});
    rows.push_back({"--version", Text::tr("Show the version").str()});
    return rows;
}

} // namespace

std::string helpFor(const Verb& verb) {
    const char* source = verb.source == SourceUse::Required   ? " SOURCE"
                         : verb.source == SourceUse::Optional ? " [SOURCE]"
                         : verb.source == SourceUse::Saved    ? " FILE"
                                                              : "";
    const char* data = verb.data == DataUse::Required   ? " DATA"
                       : verb.data == DataUse::Optional ? " [DATA]"
                                                        : "";
    TextRows usage{{commandOf(verb) + source + data + (verb.allFlags().empty() ? "" : " [FLAGS]")}};
    TextRows examples;
    for (const std::string& example : verb.examples) {
        examples.push_back({commandOf(verb) + ' ' + example});
    }

    std::string verbs;
    if (verb.id.empty()) {
        usage.push_back({"chaoslab VERB [SOURCE] [FLAGS]"});
        TextRows rows;
        for (const Verb& each : allVerbs()) {
            rows.push_back({each.id, each.summary.str()});
            examples.push_back({commandOf(each) + ' ' + each.examples.front()});
        }
        verbs = helpSection(Text::tr("Verbs, which need no display and each have their own --help:"), rows);
    }

    std::string help = verb.summary.str() + '\n' + helpSection(Text::tr("Usage:"), usage) + verbs +
                       helpSection(Text::tr("Flags:"), flagRows(verb, false));
    if (const TextRows rows = flagRows(verb, true); !rows.empty()) {
        help += helpSection(Text::tr("Flags for a figure:"), rows);
    }
    if (verb.source == SourceUse::Saved) {
        help += '\n' + Text::tr("FILE is a .chaoslab file or an exported PNG, whose size, colours and angles "
                                "a new\npicture keeps.\n")
                           .str();
    } else if (verb.takesSettings()) {
        help += '\n' + Text::tr("SOURCE is a system or a preset (see \"chaoslab list\"), a .chaoslab file, "
                                "an exported PNG,\nor equations in a .eqs file or in XPPAUT's .ode file.\n"
                                "Values may have units and fractions: 120deg, \"25 cm\", 2min, 8/3, pi/2.\n")
                           .str();
    }
    if (verb.data != DataUse::None) {
        help +=
            Text::tr("DATA is a table in text, as a video tracker, a sensor or a spreadsheet writes it.\n")
                .str();
    }
    return help + helpSection(Text::tr("Examples:"), examples);
}

} // namespace chaoslab
