#include "tests/app/program.hpp"

#include "core/io/files.hpp"
#include "tests/support/places.hpp"

#include <QFile>

namespace chaoslab::test {

Program::Program() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"}) {
        environment.remove(name);
    }
    environment.insert("TMPDIR", folder_.path());
    environment.insert("CHAOSLAB_LANGUAGE", "en");
    process_.setProcessEnvironment(environment);
    process_.setWorkingDirectory(folder_.path());
}

Outcome Program::run(const QString& command) {
    start(command);
    return wait();
}

Outcome Program::runInShell(const QString& script, const QString& command) {
    process_.start("sh", QStringList{"-c", script, "sh", programPath()} + QProcess::splitCommand(command));
    return wait();
}

void Program::start(const QString& command) {
    process_.start(programPath(), QProcess::splitCommand(command));
}

Outcome Program::wait() {
    const bool exited = process_.waitForFinished(300'000) && process_.exitStatus() == QProcess::NormalExit;
    return {exited ? process_.exitCode() : -1, process_.readAllStandardOutput(),
            QString::fromUtf8(process_.readAllStandardError())};
}

bool Program::awaitWork() {
    const auto isAtWork = [this] {
        // After the name in brackets, the twelfth number is the processor time in hundredths of a second.
        QFile status(QString("/proc/%1/stat").arg(process_.processId()));
        return status.open(QIODevice::ReadOnly) &&
               status.readAll().split(')').back().split(' ').value(12).toInt() >= 15;
    };
    while (!isAtWork()) {
        if (process_.state() == QProcess::NotRunning || process_.waitForFinished(10)) {
            return false;
        }
    }
    return true;
}

void Program::setEnvironment(const QString& name, const QString& value) {
    QProcessEnvironment environment = process_.processEnvironment();
    environment.insert(name, value);
    process_.setProcessEnvironment(environment);
}

QByteArray Program::read(const QString& name) const {
    return readFile(path(name), 100);
}

void Program::write(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
}

QStringList Program::files() const {
    QStringList names =
        QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    // Qt makes this folder where XDG_RUNTIME_DIR is not set.
    names.removeIf([](const QString& name) { return name.startsWith("runtime-"); });
    return names;
}

} // namespace chaoslab::test
