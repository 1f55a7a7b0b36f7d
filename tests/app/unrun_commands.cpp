#include "tests/app/unrun_commands.hpp"

#include "core/io/files.hpp"
#include "tests/support/places.hpp"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

namespace chaoslab::test {
namespace {

QStringList sourcesNamed(const QString& folder, const QString& pattern) {
    QStringList paths;
    for (QDirIterator file(sourcePath(folder), {pattern}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        paths.append(file.next());
    }
    return paths;
}

QString textOf(const QStringList& paths) {
    QString text;
    for (const QString& path : paths) {
        text += QString::fromUtf8(readFile(path, 1));
    }
    return text;
}

QString buildFiles() {
    return textOf(QStringList{sourcePath("CMakeLists.txt")} + sourcesNamed("tests", "CMakeLists.txt"));
}

bool selectsASuite(const QStringList& words) {
    const qsizetype flag = words.indexOf("-R");
    const QRegularExpression wanted(flag < 0 ? QString() : words.value(flag + 1));
    QStringList suites =
        sourcesNamed("tests", "*_test.cpp").replaceInStrings(QRegularExpression(".*/|_test.cpp"), "");
    for (const QRegularExpressionMatch& test :
         QRegularExpression("add_test\\(NAME (\\w+)").globalMatch(buildFiles())) {
        suites.append(test.captured(1));
    }
    return !suites.filter(wanted).isEmpty();
}

bool runKnows(const QStringList& words) {
    const QString verb = words.value(1);
    if (verb == "bench") {
        const QString bench = textOf(sourcesNamed("tests/bench", "*.cpp"));
        return std::ranges::all_of(words.mid(2),
                                   [&](const QString& part) { return bench.contains('"' + part + '"'); });
    }
    return verb.isEmpty() ||
           (textOf({sourcePath("run")}).contains('\n' + verb + ")\n") && selectsASuite(words));
}

bool suiteExists(const QStringList& words) {
    const QStringList files = sourcesNamed("tests", words.value(1) + "_test.cpp");
    const QString function = words.value(2); // in capitals, it stands for any
    return words.size() == 1 || (files.size() == 1 && (function == function.toUpper() ||
                                                       textOf(files).contains("void " + function + "()")));
}

bool optionsExist(const QStringList& words) {
    return std::ranges::all_of(words.filter(QRegularExpression("^-DCHAOSLAB_")), [](const QString& option) {
        return buildFiles().contains(option.mid(2).section('=', 0, 0));
    });
}

bool scriptExists(const QStringList& words) {
    return QFileInfo(sourcePath(words.front())).isExecutable();
}

bool nothingToCheck(const QStringList& /*words*/) {
    return true;
}

struct CommandKind {
    const char* program; ///< a pattern for the first word
    bool (*isSound)(const QStringList& words);
};

constexpr std::array commandKinds{
    CommandKind{R"(\./run)", runKnows},
    CommandKind{R"((build[\w-]*/tests/)?(core|ui)_tests)", suiteExists},
    CommandKind{"ctest", selectsASuite},
    CommandKind{"cmake", optionsExist},
    CommandKind{R"(tests/[a-z_/]+(\.sh)?)", scriptExists},
    CommandKind{"apt|apt-get|xargs", nothingToCheck}, // they install or remove
};

/// Without the settings of the environment and the sudo that come before the program.
QStringList wordsOf(QString command) {
    QStringList words = QProcess::splitCommand(command.replace('\'', '"'));
    while (!words.isEmpty() && (words.front() == "sudo" || words.front().contains('='))) {
        words.removeFirst();
    }
    return words;
}

const CommandKind* kindOf(const QStringList& words) {
    const auto kind = std::ranges::find_if(commandKinds, [&](const CommandKind& each) {
        return words.value(0).contains(QRegularExpression(QRegularExpression::anchoredPattern(each.program)));
    });
    return kind == commandKinds.end() ? nullptr : &*kind;
}

} // namespace

QString faultInUnrunCommand(const QString& command) {
    for (const QString& part : command.split("&&")) {
        const QStringList words = wordsOf(part);
        const CommandKind* kind = kindOf(words);
        if (!kind) {
            return "tests/app/unrun_commands.cpp has no rule for: " + part;
        }
        if (!kind->isSound(words)) {
            return "this names something that does not exist: " + part;
        }
    }
    return {};
}

bool looksLikeACommand(const QString& span) {
    return span.contains(' ') && kindOf(wordsOf(span));
}

} // namespace chaoslab::test
