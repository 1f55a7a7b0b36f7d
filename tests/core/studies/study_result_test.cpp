#include "core/io/study_table.hpp"
#include "core/studies/job_pool.hpp"
#include "tests/support/finished_study.hpp"

namespace chaoslab::test {
namespace {

/// A table with a row for each text, and a last one without any.
class TextTableJob : public PooledJob {
public:
    explicit TextTableJob(std::vector<std::string> texts) : texts_(std::move(texts)) {}

    [[nodiscard]] StudyPlot plot() const override { return {}; }
    [[nodiscard]] Values caseAt(Point /*point*/, std::optional<std::size_t> /*trace*/) const override {
        return {};
    }
    [[nodiscard]] std::vector<StudyColumn> columns() const override { return {{"regime"}, {"x"}}; }
    [[nodiscard]] std::vector<std::string> textsOf(std::size_t column) const override {
        return column == 0 ? texts_ : std::vector<std::string>();
    }

    void forEachRow(const std::function<void(std::span<const double>)>& take) const override {
        for (std::size_t i = 0; i <= texts_.size(); ++i) {
            take(std::array{i < texts_.size() ? static_cast<double>(i) : missing, -1.5});
        }
    }

private:
    [[nodiscard]] std::size_t taskCount() const override { return 0; }
    void perform(Task& /*task*/) override {}

    std::vector<std::string> texts_;
};

} // namespace

class StudyResultTest : public QObject {
    Q_OBJECT

    static std::string tableOf(const std::vector<std::string>& texts, Dialect dialect) {
        std::string table;
        writeStudyTable(*launch<TextTableJob>(1, texts), {LyapunovStudy{}},
                        [&](std::string_view part) { table += part; }, {.dialect = dialect});
        return table;
    }

private slots:
    void aTextCellIsOneCellInEveryDialect() {
        const std::vector<std::string> texts{"period 1.5", "a,b", "a;b", "a\tb", "say \"so\"", "a\nb"};
        QCOMPARE(tableOf(texts, Dialect::Standard),
                 "regime,x\nperiod 1.5,-1.5\n\"a,b\",-1.5\n\"a;b\",-1.5\n\"a\tb\",-1.5\n"
                 "\"say \"\"so\"\"\",-1.5\n\"a\nb\",-1.5\n,-1.5\n");
        QCOMPARE(tableOf({"period 1.5", "a;b"}, Dialect::European),
                 "regime;x\nperiod 1.5;-1,5\n\"a;b\";-1,5\n;-1,5\n");
        QCOMPARE(tableOf({"a\tb"}, Dialect::Tab), "regime\tx\n\"a\tb\"\t-1.5\n\t-1.5\n");
    }

    void aTextCellIsNeverAFormula() {
        QCOMPARE(tableOf({"=1+1", "+1", "-1", "@A1", " =1", "=SUM(1,2)", "a=1"}, Dialect::Standard),
                 "regime,x\n'=1+1,-1.5\n'+1,-1.5\n'-1,-1.5\n'@A1,-1.5\n' =1,-1.5\n\"'=SUM(1,2)\",-1.5\n"
                 "a=1,-1.5\n,-1.5\n");
    }

    void aResultCarriesItsInputsAndItsCaveats() {
        const Scenario lorenz = scenarioOf("lorenz");
        const Study study = FinishedStudy::withValuesOf(lorenz, {SectionStudy{"z", 900}, 0, 1});
        const FinishedStudy done(*lorenz.run.system, study);
        for (const ResultForm form : {ResultForm::Figure, ResultForm::Table}) {
            const StudyResult result = done.job->result(form);
            QVERIFY(result.system == lorenz.run.system && result.study == study && result.complete);
            VERIFY_CONTAINS(result.caveats.at(0).c_str(), "never crosses");
        }
        VERIFY_CONTAINS(done.job->result().plot.caveats.at(0).c_str(), "never crosses");
    }

    void anUnfinishedResultSaysWhy() {
        const Scenario lorenz = scenarioOf("lorenz");
        const auto job =
            startStudy(*lorenz.run.system, FinishedStudy::withValuesOf(lorenz, {LyapunovStudy{}, 0, 1e8}));
        QVERIFY(job->result().plot.unfinished.starts_with("Still computing"));
        job->cancel();
        QVERIFY(job->waitFor(std::chrono::minutes(1)));
        QVERIFY(!job->result().complete && job->result().plot.unfinished.starts_with("Cancelled"));

        const StudyResult failed =
            FinishedStudy(lorenz, {LyapunovStudy{}, 0, 100, Method::Euler, 0.5}).job->result();
        QVERIFY(!failed.complete && failed.plot.unfinished.starts_with("Failed"));
        VERIFY_CONTAINS(failed.failure.c_str(), "smaller dt");
    }
};

CHAOSLAB_SUITE(StudyResultTest)

} // namespace chaoslab::test

#include "study_result_test.moc"
