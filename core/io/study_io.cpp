#include "core/io/study_io.hpp"

#include "core/io/study_words.hpp"
#include "core/run/settings.hpp"
#include "core/studies/study_choices.hpp"
#include "core/studies/study_settings.hpp"

namespace chaoslab {
namespace {

class StudyCommand {
public:
    StudyCommand(const System& system, const Study& study)
        : description_(system.describe(study.values)),
          words_{"chaoslab", studyVerbs.at(study.what.index()), std::string(system.id)} {
        for (const auto& [id, value] : valuesToName(system, study)) {
            if (const Key& key = description_.key(id); key.standard != value) {
                flag("set", id + '=' + exactKeyText(key, value));
            }
        }
        std::visit([this](const auto& what) { add(what); }, study.what);
        flag("transient", exactNumber(study.transient));
        flag("duration", exactNumber(study.duration));
        if (study.method) {
            flag("method", description_.key("method").exactText(static_cast<int>(*study.method)));
        }
        if (study.dt) {
            flag("dt", exactNumber(*study.dt));
        }
        if (study.tolerance) {
            flag("set", "tolerance=" + exactNumber(*study.tolerance));
        }
    }

    [[nodiscard]] std::string text() const { return joined(words_, " "); }

private:
    /// Those that bear on the result, unless the defaults of the others do not go with them.
    static Values valuesToName(const System& system, Study study) {
        const Description own = system.describeOwn(study.values);
        Values all, used;
        for (const auto& [id, value] : study.values) {
            if (own.findKey(id)) {
                all.set(id, value);
            }
            if (!whyUnused(own, study, id)) {
                used.set(id, value);
            }
        }
        try {
            study.values = completedValues(system, used, {});
            checkStudy(system, study);
        } catch (const InputError&) {
            return all;
        }
        return used;
    }

    static std::string shellWord(const std::string& word) {
        constexpr std::string_view harmless =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
        if (!word.empty() && word.find_first_not_of(harmless) == std::string::npos) {
            return word;
        }
        std::string quoted = "'";
        for (const char letter : word) {
            quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
        }
        return quoted + '\'';
    }

    void flag(const std::string& name, const std::string& value) {
        words_.push_back("--" + name + (value.starts_with('-') ? '=' : ' ') + shellWord(value));
    }

    void add(const SweepStudy& sweep) {
        for (const Variation& variation : sweep.vary) {
            const Key& key = description_.key(variation.key);
            flag("vary", key.id + '=' + exactKeyText(key, variation.from) + ':' +
                             exactKeyText(key, variation.to) + ':' + std::to_string(variation.count));
        }
        flag("measure", measureText(sweep.measure));
    }

    void add(const SectionStudy& section) {
        const Unit unit = description_.channels[description_.channel(section.channel)].unit;
        flag("plane", section.channel + '=' + exactQuantity(section.value, unit));
        flag("direction", crossingWords.at(static_cast<std::size_t>(section.direction)));
        if (!section.columns.empty()) {
            flag("columns", joined(section.columns, ","));
        }
        if (section.energy) {
            flag("energy", exactNumber(*section.energy));
            flag("orbits", std::to_string(section.orbits));
        }
        for (const Point point : section.through) {
            flag("through", exactNumber(point.x) + ':' + exactNumber(point.y));
        }
    }

    void add(const LyapunovStudy& /*lyapunov*/) {}
    void add(const SpectrumStudy& spectrum) { flag("channel", spectrum.channel); }
    void add(const ReturnMapStudy& map) { flag("channel", map.channel); }

    Description description_;
    std::vector<std::string> words_;
};

} // namespace

void writeStudyTable(const StudyJob& job, const TextSink& sink, Dialect dialect) {
    CsvWriter writer(sink, dialect);
    for (const StudyColumn& column : job.columns()) {
        writer.heading(column.name, column.unit);
    }
    writer.endRow();
    job.forEachRow([&](std::span<const double> row) {
        for (const double value : row) {
            writer.number(value);
        }
        writer.endRow();
    });
    writer.flush();
}

std::string studyCommand(const System& system, const Study& study) {
    return StudyCommand(system, study).text();
}

} // namespace chaoslab
