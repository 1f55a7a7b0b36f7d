#include "core/io/handout_files.hpp"

#include "core/io/files.hpp"
#include "core/io/scenario_file.hpp"
#include "core/text/errors.hpp"

#include <QDir>
#include <QRegularExpression>

namespace chaoslab {
namespace {

/// "07 Ada Lovelace.chaoslab". The number keeps namesakes apart.
QString copyFileName(std::size_t index, const std::string& student) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}'-]+)");
    const QString name = QString::fromStdString(student).left(60).replace(unsafe, " ").trimmed();
    return (QString::number(index + 1).rightJustified(2, '0') + ' ' + name).trimmed() + ".chaoslab";
}

QByteArray answerTable(const Scenario& handout, const ClassPlan& plan, std::span<const Values> drawn,
                       Dialect dialect) {
    const Description description = handout.run.describe();
    QByteArray bytes;
    CsvWriter table([&](std::string_view text) { bytes.append(text.data(), std::ssize(text)); }, dialect);
    for (const char* name : {"student", "file", "seed"}) {
        table.heading(name, Unit::None);
    }
    for (const std::string& id : handout.handout.hidden) {
        table.heading(id, description.key(id).unit);
    }
    table.endRow();
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        table.text(plan.students[i]);
        table.text(copyFileName(i, plan.students[i]).toStdString());
        table.text(std::to_string(plan.seed));
        for (const std::string& id : handout.handout.hidden) {
            table.number(drawn[i][id]);
        }
        table.endRow();
    }
    table.flush();
    return bytes;
}

} // namespace

std::vector<std::string> numberedStudents(std::size_t count) {
    std::vector<std::string> names;
    while (names.size() < count) {
        names.push_back(Text::tr("Student %1").arg(names.size() + 1).str());
    }
    return names;
}

QString answerTablePath(const QString& folder) {
    return QDir(diskPath(folder)).absolutePath() + "-answers.csv";
}

void writeClassHandouts(const QString& folder, const Scenario& handout, const ClassPlan& plan,
                        Dialect dialect) {
    const std::vector<Values> drawn = drawnValues(handout, plan);
    const QDir place(diskPath(folder));
    const QString table = answerTablePath(folder);
    if (QFileInfo::exists(table) || QFileInfo(place.path()).isFile() ||
        (place.exists() && !place.isEmpty())) {
        throw InputError(
            Text::tr("%1 already exists; choose another name, so that no class loses its answers")
                .arg(inQuotes(QFileInfo(QFileInfo::exists(table) ? table : place.absolutePath())
                                  .fileName()
                                  .toStdString())));
    }
    std::vector<Scenario> copies;
    copies.reserve(plan.students.size());
    for (const std::string& student : plan.students) {
        copies.push_back(
            readingFrom(student, [&] { return studentCopy(handout, student, drawn[copies.size()]); }));
    }
    checkWritable(table);
    QDir().mkdir(place.absolutePath()); // a failure shows when the first copy is written
    for (std::size_t i = 0; i < copies.size(); ++i) {
        saveScenario(place.filePath(copyFileName(i, plan.students[i])), copies[i]);
    }
    writeFile(table, answerTable(handout, plan, drawn, dialect));
}

} // namespace chaoslab
