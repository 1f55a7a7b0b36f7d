#include "ui/studies/study_table_dialog.hpp"

#include "core/io/files.hpp"
#include "core/io/study_table.hpp"
#include "core/studies/study_settings.hpp"
#include "core/text/lists.hpp"
#include "ui/export/export_dialog.hpp"
#include "ui/studies/study_page.hpp"
#include "ui/theme/style.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QPointer>

namespace chaoslab::ui {
namespace {

class StudyTableDialog final : public ExportDialog {
public:
    StudyTableDialog(Lab& lab, StudyPage& page)
        : ExportDialog(lab, StudyPage::tr("Export the study's data"), page.window()), page_(&page),
          angles_(addAnglesChoice()), dialect_(addDialectChoice()),
          layout_(addChoice(StudyPage::tr("Layout"),
                            {StudyPage::tr("A row for each case"), StudyPage::tr("A matrix")})) {
        setMinimumWidth(440);
        form().setRowVisible(layout_, variationsOf(page.study()).size() == 2);
        connect(&page, &StudyPage::ended, this, [this] { review(); });
        for (QComboBox* box : {angles_, layout_}) {
            connect(box, &QComboBox::currentIndexChanged, this, [this] { review(); });
        }
        review();
    }

    Work work(const QString& path) override {
        return [path, job = completeJob(), result = completeJob()->result(ResultForm::Table),
                options = options()](const TaskContext& context) {
            OutputFile file(path);
            const auto write = [&](std::string_view rows) { file.write(rows); };
            writeStudyTable(*job, result.study, write, options, context.cancellation);
            file.commit();
            return savedMessage({path}, result.caveats);
        };
    }

protected:
    QString summary() override {
        const auto headings = transformed(completeJob()->columns(), [this](const StudyColumn& column) {
            return headingOf(column.name, shownUnit(column.unit, options().angles));
        });
        if (!options().matrix) {
            return StudyPage::tr("Columns: %1").arg(toQString(joined(headings, ", ")));
        }
        checkMatrix(page_->study());
        const std::vector<Variation> keys = variationsOf(page_->study());
        return StudyPage::tr("A column for each value of %1, and a row for each value of %2")
            .arg(toQString(keys[0].key), toQString(keys[1].key));
    }

    [[nodiscard]] QString suffix() const override { return "csv"; }

private:
    [[nodiscard]] StudyTableOptions options() const {
        return {static_cast<AngleUnit>(angles_->currentIndex()),
                static_cast<Dialect>(dialect_->currentIndex()), layout_->currentIndex() == 1};
    }

    [[nodiscard]] std::shared_ptr<StudyJob> completeJob() const {
        if (!page_ || !page_->completeJob()) {
            throw InputError(Text::tr("the study is not complete"));
        }
        return page_->completeJob();
    }

    QPointer<StudyPage> page_;
    QComboBox* angles_;
    QComboBox* dialect_;
    QComboBox* layout_;
};

} // namespace

ExportDialog* makeStudyTableDialog(Lab& lab, StudyPage& page) {
    return new StudyTableDialog(lab, page);
}

} // namespace chaoslab::ui
