#include "tests/ui/monkey/sandbox.hpp"

#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "ui/lab/preferences.hpp"

#include <QDesktopServices>

namespace chaoslab::test {

using namespace ui;
namespace {

constexpr std::array linkSchemes{"file", "ftp", "http", "https", "mailto"};

} // namespace

Sandbox::Sandbox() : formerFolder_(QDir::currentPath()) {
    if (!folder_.isValid() || !QDir().mkpath(path({})) || !QDir::setCurrent(path({}))) {
        qFatal("there is no temporary folder");
    }
    for (const char* name : {"CHAOSLAB_HOME", "HOME", "XDG_CONFIG_HOME", "PATH"}) {
        formerVariables_[name] = qgetenv(name);
        qputenv(name, QFile::encodeName(folder_.path()));
    }
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                       folder_.path()); // the file dialog's own
    for (const char* scheme : linkSchemes) {
        QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
    }

    const QByteArray lesson = scenarioToJson(builtInLessons().back().scenario);
    writeFile(path("lesson.chaoslab"), lesson);
    writeFile(path("cut short.chaoslab"), lesson.left(lesson.size() / 2));
    writeFile(path("empty.png"), {});
    writeFile(path("odd.csv"), "a;b;<b>\n1;2,5;\n1;1e308;x\n3;-1e308;4\n");
}

Sandbox::~Sandbox() {
    for (const char* scheme : linkSchemes) {
        QDesktopServices::unsetUrlHandler(scheme);
    }
    for (const auto& [name, value] : formerVariables_.toStdMap()) {
        value.isNull() ? qunsetenv(name.constData()) : qputenv(name.constData(), value);
    }
    QDir::setCurrent(formerFolder_);
}

QStringList Sandbox::files() const {
    QStringList paths;
    for (const QString& name : QDir(path({})).entryList(QDir::Files, QDir::Name)) {
        paths.append(path(name));
    }
    return paths;
}

QString Sandbox::measure(const Description& description) const {
    std::vector<std::size_t> channels = description.stateChannels();
    channels.resize(std::min<std::size_t>(channels.size(), 2));
    std::string table = "t";
    for (const std::size_t channel : channels) {
        table += ',' + description.channels[channel].id;
    }
    for (int row = 0; row < 40; ++row) {
        table += '\n' + exactNumber(row / 20.0);
        for (const std::size_t channel : channels) {
            table += ',' + roundedNumber(0.5 + 0.3 * std::cos(0.15 * row + static_cast<double>(channel)), 4);
        }
    }
    writeFile(path("measured.csv"), QByteArray::fromStdString(table));
    return path("measured.csv");
}

} // namespace chaoslab::test
