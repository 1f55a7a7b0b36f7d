#include "ui/studies/study_table_dialog.hpp"

#include "core/io/files.hpp"
#include "core/io/study_io.hpp"
#include "ui/export/export_dialog.hpp"
#include "ui/studies/study_page.hpp"
#include "ui/theme/style.hpp"

#include <QComboBox>
#include <QPointer>

namespace chaoslab::ui {
namespace {

class StudyTableDialog final : public ExportDialog {
public:
    StudyTableDialog(Lab& lab, StudyPage& page)
        : ExportDialog(lab, StudyPage::tr("Export the study's data"), page.window()), page_(&page),
          dialect_(addDialectChoice()) {
        setMinimumWidth(440);
        connect(&page, &StudyPage::ended, this, [this] { review(); });
        review();
    }

    Work work(const QString& path) override {
        return [path, job = completeJob(), caveats = completeJob()->result(ResultForm::Table).caveats,
                dialect = static_cast<Dialect>(dialect_->currentIndex())](const TaskContext& context) {
            OutputFile file(path);
            const auto write = [&](std::string_view rows) { file.write(rows); };
            writeStudyTable(*job, write, dialect, context.cancellation);
            file.commit();
            return savedMessage({path}, caveats);
        };
    }

protected:
    QString summary() override {
        std::vector<std::string> names;
        std::ranges::transform(completeJob()->columns(), std::back_inserter(names), &StudyColumn::name);
        return StudyPage::tr("Columns: %1").arg(toQString(joined(names, ", ")));
    }

    [[nodiscard]] QString suffix() const override { return "csv"; }

private:
    [[nodiscard]] std::shared_ptr<StudyJob> completeJob() const {
        if (!page_ || !page_->completeJob()) {
            throw InputError(Text::tr("the study is not complete"));
        }
        return page_->completeJob();
    }

    QPointer<StudyPage> page_;
    QComboBox* dialect_;
};

} // namespace

ExportDialog* makeStudyTableDialog(Lab& lab, StudyPage& page) {
    return new StudyTableDialog(lab, page);
}

} // namespace chaoslab::ui
