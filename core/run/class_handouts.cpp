#include "core/run/class_handouts.hpp"

#include "core/run/lesson.hpp"
#include "core/text/errors.hpp"

#include <random>

namespace chaoslab {
namespace {

/// `count` different numbers, each with few digits. The standard fixes the engine's output, but not that of
/// its distributions.
std::vector<double> differentNumbers(const Key& key, Range range, std::size_t count, std::mt19937_64 random) {
    constexpr int digits = 4, mostTries = 1000;
    std::vector<double> numbers;
    for (int tries = 0; numbers.size() < count; ++tries) {
        if (tries == mostTries) {
            throw InputError(
                Text::tr("the range of %1 is too narrow to give every student another value").arg(key.id));
        }
        const double share = static_cast<double>(random() >> 11) * 0x1p-53;
        const double number = roundedToDigits(std::lerp(range.low, range.high, share), digits);
        if (range.contains(number) && std::ranges::count(numbers, number) == 0) {
            numbers.push_back(number);
            tries = 0;
        }
    }
    return numbers;
}

/// A student has one value for the whole lesson, which would spoil steps that compare several.
void checkAlikeOnEveryPage(const Scenario& handout, const Key& key) {
    withEverySetUp(handout, [&](const SetUp& setUp) {
        const std::optional<double> value = setUp.run.values.find(key.id);
        if (Attachments{handout.run.system}.holdFor(*setUp.run.system) && value &&
            value != handout.run.values.find(key.id)) {
            throw InputError(Text::tr("the pages of this lesson give %1 different values, so a student "
                                      "cannot have one of their own; hide another value")
                                 .arg(key.id));
        }
    });
}

/// A ghost or a companion that had the teacher's value gets the student's too.
void giveValues(SetUp& setUp, const Values& values) {
    const Values before = setUp.run.values;
    const auto follow = [&](Values& other) {
        for (const auto& [id, value] : values) {
            if (other.find(id) == before.find(id)) {
                other.set(id, value);
            }
        }
    };
    setUp.run.values = before.with(values);
    pruneEdits(setUp.run, [&](const std::string& id) { return values.contains(id); });
    for (Ghost& ghost : setUp.ghosts) {
        follow(ghost.overrides);
    }
    if (setUp.beside) {
        Companion companion = *setUp.beside;
        follow(companion.run.values);
        setUp.beside = share(std::move(companion));
    }
    setUp.studies.clear();
    std::erase_if(setUp.sheets, [](const Sheet& sheet) {
        return std::ranges::any_of(
            sheet.panels, [](const SheetPanel& panel) { return std::holds_alternative<Study>(panel); });
    });
    checkScenario(withSetUp({}, setUp));
}

} // namespace

Range usualHiddenRange(const Key& key, double value) {
    const auto [low, high] =
        std::minmax({roundedToDigits(0.75 * value, 3), roundedToDigits(1.25 * value, 3)});
    return value == 0 ? key.slider : Range{std::max(low, key.limits.low), std::min(high, key.limits.high)};
}

std::vector<Values> drawnValues(const Scenario& handout, const ClassPlan& plan) {
    if (!handout.handout.student.empty()) {
        throw InputError(Text::tr("this is a student's copy; make copies from the teacher's own file"));
    }
    if (handout.handout.hidden.empty()) {
        throw InputError(Text::tr("nothing is hidden yet; first choose Measure → Hide and lock values"));
    }
    if (plan.students.empty() || plan.students.size() > mostStudents) {
        throw InputError(Text::tr("a class has from 1 to %1 students").arg(mostStudents));
    }
    const Description description = handout.run.describe();
    std::vector<Values> drawn(plan.students.size());
    for (std::uint32_t k = 0; k < handout.handout.hidden.size(); ++k) {
        const Key& key = description.key(handout.handout.hidden[k]);
        const Range range = plan.ranges.at(k);
        key.check(range.low);
        key.check(range.high);
        if (!(range.length() > 0)) {
            throw InputError(
                Text::tr("the range of %1 must go from a lower value to a higher one").arg(key.id));
        }
        checkAlikeOnEveryPage(handout, key);
        // Two arms of one length stay alike, for the task may rest on that.
        std::uint32_t twin = 0;
        const auto isTwin = [&](const std::string& id) {
            return handout.run.values.find(id) == handout.run.values.find(key.id) &&
                   description.key(id).unit == key.unit && plan.ranges[twin] == range;
        };
        while (!isTwin(handout.handout.hidden[twin])) {
            ++twin;
        }
        std::seed_seq seeds{plan.seed, twin};
        const std::vector<double> numbers =
            differentNumbers(key, range, drawn.size(), std::mt19937_64(seeds));
        for (std::size_t i = 0; i < drawn.size(); ++i) {
            drawn[i].set(key.id, numbers[i]);
        }
    }
    return drawn;
}

Scenario studentCopy(const Scenario& handout, const std::string& student, const Values& values) {
    const Attachments own{handout.run.system};
    Scenario copy = handout;
    copy.frontStudy.reset();
    copy.foreignFields.clear(); // nobody knows what they give away
    copy.handout.student = student;
    copy = withEverySetUp(atStep(std::move(copy), {}), [&](SetUp& setUp) {
        if (own.holdFor(*setUp.run.system)) {
            giveValues(setUp, values);
        }
    });
    if (copy.lesson) {
        Lesson lesson = *copy.lesson;
        lesson.teacher = {};
        for (LessonStep& step : lesson.steps) {
            step.answer.clear();
            step.tried = {};
        }
        copy.lesson = share(std::move(lesson));
    }
    return copy;
}

Text closenessOf(double estimate, double truth) {
    for (const double percent : {1, 2, 5, 10, 25}) {
        if (std::abs(estimate - truth) <= percent / 100 * std::abs(truth)) {
            return Text::tr("Within %1% of the hidden value").arg(percent);
        }
    }
    return Text::tr("More than 25% off");
}

} // namespace chaoslab
