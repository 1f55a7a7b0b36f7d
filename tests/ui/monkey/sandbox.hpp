#pragma once

#include <QMap>
#include <QObject>
#include <QTemporaryDir>
#include <QUrl>

namespace chaoslab {
struct Description;
}

namespace chaoslab::test {

/// A temporary folder that is, while it exists, the working folder, the home and the place of all settings.
/// No other program can be found, and links lead nowhere.
class Sandbox : public QObject {
    Q_OBJECT

public:
    Sandbox();
    ~Sandbox() override;

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath("files/" + name); }

    /// Good ones, damaged ones, and all that the program has written.
    [[nodiscard]] QStringList files() const;

    /// Writes a table that could be a measurement of that system, and returns its path.
    [[nodiscard]] QString measure(const Description& description) const;

public slots:
    void ignoreLink(const QUrl& /*link*/) {}

private:
    QTemporaryDir folder_;
    QString formerFolder_;
    QMap<QByteArray, QByteArray> formerVariables_;
};

} // namespace chaoslab::test
