#include "core/studies/family.hpp"

#include "core/run/settings.hpp"
#include "core/studies/composite_job.hpp"
#include "core/studies/study_settings.hpp"
#include "core/studies/sweep/varied_keys.hpp"
#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

Key keyOfFamily(const System& system, const Study& study) {
    return variedKey(system, system.describe(study.values), study.each.key);
}

/// The study with one of the values.
Study memberOf(const System& system, Study study, const Key& key, double value) {
    study.each = {};
    if (key.id == "method") {
        study.method = static_cast<Method>(static_cast<int>(value));
    } else if (key.id == "dt" || key.id == "tolerance") {
        (key.id == "dt" ? study.dt : study.tolerance) = value;
    } else if (system.describe(study.values).findKey(key.id)) {
        study.values = completedValues(system, study.values, {{key.id, value}});
    } else if (auto* section = std::get_if<SectionStudy>(&study.what)) {
        section->energy = value;
    } else if (auto* sweep = std::get_if<SweepStudy>(&study.what)) {
        sweep->links.insert(sweep->links.begin(), key.id + " = " + exactNumber(value));
    } else {
        throw InputError(Text::tr("only a sweep or a section can choose its starts by their energy"));
    }
    return study;
}

std::string labelOfMember(const Key& key, double value) {
    const std::string shown = key.shownText(value, AngleUnit::Degrees);
    return key.kind == KeyKind::Choice ? shown
                                       : (key.symbol.empty() ? key.label.str() : key.symbol) + " = " + shown;
}

class FamilyJob : public CompositeJob {
public:
    FamilyJob(std::vector<Member> members, Key key, std::vector<double> values, std::string title)
        : CompositeJob(std::move(members), Kinship::Alike), key_(std::move(key)), values_(std::move(values)),
          title_(std::move(title)) {}

    [[nodiscard]] std::vector<StudyColumn> columns() const override {
        std::vector<StudyColumn> all = CompositeJob::columns();
        all.insert(all.begin(), {key_.id, key_.unit});
        return all;
    }

    void forEachRow(const std::function<void(std::span<const double>)>& take) const override {
        std::vector<double> row;
        for (std::size_t i = 0; i < values_.size(); ++i) {
            members()[i].job->forEachRow([&](std::span<const double> own) {
                row.assign(1, isNumber() ? values_[i] : static_cast<double>(i));
                row.insert(row.end(), own.begin(), own.end());
                take(row);
            });
        }
    }

    [[nodiscard]] std::vector<std::string> textsOf(std::size_t column) const override {
        if (column > 0) {
            return CompositeJob::textsOf(column - 1);
        }
        return isNumber() ? std::vector<std::string>()
                          : transformed(values_, [this](double value) { return key_.exactText(value); });
    }

private:
    [[nodiscard]] bool isNumber() const { return key_.kind == KeyKind::Real || key_.kind == KeyKind::Whole; }

    Key key_;
    std::vector<double> values_;
    std::string title_;
};

} // namespace

void checkFamilySize(const System& system, const Study& study) {
    constexpr double mostRuns = 4096.0 * 4096, mostSamples = 1e11;
    double runs = 1, repeats = std::max(1.0, static_cast<double>(study.each.values.size()));
    const Description description = system.describeOwn(study.values);
    double step = std::min(description.sampleInterval, study.dt.value_or(infinity));
    bool limited = false;
    if (const auto* sweep = std::get_if<SweepStudy>(&study.what)) {
        limited = sweep->measure.kind >
                  MeasureKind::Strobe; // files of format 1 may hold longer sweeps of the others
        repeats *= sweep->starts.value_or(1) * static_cast<double>(1 + sweep->moreMeasures.size()) *
                   (sweep->carry == Carry::Both ? 2 : 1);
        for (const Variation& axis : sweep->vary) {
            runs *= axis.count;
            step = axis.key == "dt" && axis.from > 0 && axis.to > 0 ? std::min({step, axis.from, axis.to})
                                                                    : step;
        }
    } else if (const auto* section = std::get_if<SectionStudy>(&study.what)) {
        runs = section->orbits + static_cast<double>(section->through.size());
    }
    if (repeats <= 1 && !limited) {
        return; // each kind has its own limits
    }
    runs *= repeats;
    const double each = study.transient + study.duration;
    const double allowed = std::min(mostRuns, std::floor(mostSamples * step / each));
    if (runs > allowed) {
        throw InputError(
            Text::tr("this study is too large to finish: it has %1 runs of %2 each, and the limit for such "
                     "runs is %3. Take fewer values, cells or starts, a shorter time or a longer step")
                .arg(fixedNumber(runs, 0), withUnit(roundedNumber(each, 6), description.timeUnit),
                     fixedNumber(allowed, 0)));
    }
}

void checkFamily(const System& system, const Study& study) {
    const Key key = keyOfFamily(system, study);
    const std::vector<double>& values = study.each.values;
    if (values.empty() || values.size() > mostFamilyValues) {
        throw InputError(Text::tr("a family has from 1 to %1 values, but this one has %2")
                             .arg(std::to_string(mostFamilyValues), std::to_string(values.size())));
    }
    if (study.data) {
        throw InputError(Text::tr("a measurement does not depend on %1, so it has no family").arg(key.id));
    }
    const Study first = memberOf(system, study, key, values.front());
    const bool ofTheSystem = system.describe(study.values).findKey(key.id) != nullptr;
    const bool ofTheSolver = isSolverKey(key.id);
    const std::optional<Text> reason = isVaried(first, key.id) && ofTheSystem ? Text::tr("it is varied")
                                       : ofTheSystem && !ofTheSolver
                                           ? whyUnused(system.describeOwn(first.values), first, key.id)
                                           : std::nullopt;
    if (reason || (ofTheSolver && !suitsMethod(system, first, key.id))) {
        throw InputError(Text::tr("a family over %1 would show the same each time: %2")
                             .arg(key.id, reason.value_or(Text::tr("the method does not use it"))));
    }
    for (const double value : values) {
        key.check(value);
        if (std::ranges::count(values, value) > 1) {
            throw InputError(Text::tr("%1=%2 is given twice").arg(key.id, key.exactText(value)));
        }
    }
    // A fault that every member has is not laid to one of them.
    std::optional<std::pair<double, InputError>> fault;
    std::size_t alike = 0;
    for (const double value : values) {
        try {
            checkStudy(system, memberOf(system, study, key, value));
        } catch (const InputError& error) {
            alike +=
                std::string_view((fault ? *fault : fault.emplace(value, error)).second.what()) == error.what()
                    ? 1
                    : 0;
        }
    }
    if (fault) {
        throw alike == values.size() ? fault->second
                                     : fault->second.within(key.id + '=' + key.exactText(fault->first));
    }
}

std::unique_ptr<StudyJob> startFamily(const StudyRequest& request) {
    const Study& study = request.study;
    const Key key = keyOfFamily(request.system, study);
    auto members = transformed(study.each.values, [&](double value) {
        const Study member = memberOf(request.system, study, key, value);
        return CompositeJob::Member{labelOfMember(key, value),
                                    descriptorOf(study).start({request.system, member, 0U, nullptr})};
    });
    return launch<FamilyJob>(request.threads, std::move(members), key, study.each.values,
                             titleOf(request.system, study));
}

} // namespace chaoslab
