#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace chaoslab::test {

struct Outcome {
    int status = -1; ///< -1 if a signal ended the program
    QByteArray out;
    QString err;
};

/// The real program, in a folder of its own and with no display.
class Program {
public:
    Program();

    /// `command` is split at spaces; double quotes group.
    Outcome run(const QString& command);

    /// The same inside a shell script, in which "$@" stands for the program and its arguments.
    Outcome runInShell(const QString& script, const QString& command);

    void start(const QString& command);
    Outcome wait();

    /// Waits until the program has computed for long enough to be past its checks. False if it ends first.
    /// Needs Linux's /proc.
    [[nodiscard]] bool awaitWork();

    [[nodiscard]] QProcess& process() { return process_; }
    void setEnvironment(const QString& name, const QString& value);

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    [[nodiscard]] QByteArray read(const QString& name) const;
    void write(const QString& name, const QByteArray& bytes) const;

    /// Every file in the folder, which is also the program's place for temporary ones.
    [[nodiscard]] QStringList files() const;

private:
    QTemporaryDir folder_;
    QProcess process_;
};

} // namespace chaoslab::test
