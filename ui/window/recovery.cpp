#include "ui/window/recovery.hpp"

#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "core/io/sources.hpp"
#include "ui/lab/preferences.hpp"
#include "ui/theme/style.hpp"
#include "ui/window/prompt.hpp"

#include <QDateTime>
#include <QPushButton>
#include <QUuid>

namespace chaoslab {
namespace {

QDir recoveryFolder() {
    return userFolder().filePath("recovery");
}

void removeCopy(const QString& stem) {
    QFile::remove(stem + ".chaoslab");
    QFile::remove(stem + ".origin");
}

/// The file or preset that the work began from, if it had one and that can still be read.
std::optional<Origin> originOfCopy(const QString& stem) {
    try {
        const QString source = QString::fromUtf8(readFile(stem + ".origin", 1));
        return isBuiltIn(source) ? Origin{{}, source.toStdString(), loadSource(source)}
                                 : Origin{source, {}, loadScenario(source)};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

Recovery::Recovery(Lab& lab, QObject* parent)
    : QObject(parent), lab_(lab),
      stem_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))), lock_(stem_ + ".lock") {
    writer_.setMaxThreadCount(1);
    due_.setSingleShot(true);
    due_.setInterval(std::chrono::seconds(2));
    connect(&due_, &QTimer::timeout, this, &Recovery::keepCopy);
    connect(&lab.document(), &Document::saved, this, &Recovery::keepCopy);
    connect(&lab, &Lab::scenarioChanged, this, [this] {
        if (!due_.isActive()) {
            due_.start();
        }
    });
}

Recovery::~Recovery() {
    writer_.waitForDone();
    if (std::uncaught_exceptions() == 0) {
        removeCopy(stem_);
    }
}

void Recovery::keepCopy() {
    writer_.clear(); // an older copy that is still waiting
    if (!lab_.document().isModified()) {
        writer_.start([this] { removeCopy(stem_); });
        return;
    }
    recoveryFolder().mkpath(".");
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    const Origin& origin = lab_.document().origin();
    writer_.start([this, source = origin.path + toQString(origin.preset), work = lab_.scenarioToSave()] {
        try {
            writeFile(stem_ + ".origin", source.toUtf8());
            saveScenario(stem_ + ".chaoslab", work);
        } catch (const WorkError& error) {
            if (!complained_.exchange(true)) {
                emit failed(tr("Unsaved work could not be recovered after a crash: %1")
                                .arg(QString::fromUtf8(error.what())));
            }
        }
    });
}

void Recovery::offerLostWork(QWidget* parent, const std::function<bool()>& mayReplace) {
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.chaoslab"}, QDir::Files, QDir::Time)) {
        const QString stem = copy.dir().filePath(copy.completeBaseName());
        QLockFile lock(stem + ".lock");
        lock.setStaleLockTime(0); // a lock is stale only when its owner is gone, however old it is
        if (stem == stem_ || !lock.tryLock()) {
            continue;
        }
        Prompt prompt(parent, QMessageBox::Question,
                      tr("Chaos Lab did not close properly. Do you want the unsaved work from %1 back?")
                          .arg(QLocale().toString(copy.lastModified(), QLocale::ShortFormat)),
                      QMessageBox::NoButton);
        QPushButton* recover = prompt.addButton(tr("&Recover"), QMessageBox::AcceptRole);
        const QPushButton* discard = prompt.addButton(tr("&Discard"), QMessageBox::DestructiveRole);
        prompt.setEscapeButton(prompt.addButton(tr("Ask &next time"), QMessageBox::RejectRole));
        prompt.setDefaultButton(recover);
        prompt.exec();
        if (prompt.clickedButton() == discard) {
            removeCopy(stem);
            continue;
        }
        if (prompt.clickedButton() == recover && mayReplace()) {
            restore(stem);
        }
        return;
    }
}

void Recovery::restore(const QString& stem) {
    try {
        const Scenario work = loadScenario(stem + ".chaoslab");
        lab_.open(originOfCopy(stem).value_or(Origin{{}, {}, Scenario::of(*work.run.system)}), work);
        lab_.player().setPlaying(false);
        lab_.player().seek(lab_.player().position().reached); // the last thing that was done
        keepCopy();
        writer_.waitForDone();
        if (!complained_) {
            removeCopy(stem);
        }
    } catch (const InputError& error) {
        emit failed(QString::fromUtf8(error.what()));
    }
}

} // namespace chaoslab
