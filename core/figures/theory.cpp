#include "core/figures/theory.hpp"

#include "core/text/lists.hpp"

namespace chaoslab {
namespace {

NumberFormula theoryFormula(const TheoryLine& line, const FigureSubject& subject) {
    std::vector<std::string> names =
        transformed(subject.sliders, [](const auto& entry) { return entry.first; });
    names.insert(names.end(), subject.hiddenKeys.begin(), subject.hiddenKeys.end());
    names.push_back(subject.each.key);
    const std::string& across = subject.axes.front().id;
    const bool isCurve = line.kind == TheoryKind::Curve;
    if (isCurve) {
        names.insert(names.end(), {"x", across});
    }
    std::erase(names, "");
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    const std::vector<TokenLine> lines = tokenised(trimmed(line.formula));
    if (lines.size() != 1 || trimmed(line.formula).empty()) {
        throw InputError(Text::tr("expected a formula on one line"));
    }
    TokenCursor tokens(lines.front().tokens);
    try {
        return {tokens, names,
                isCurve ? Text::tr("a curve is worked out from %1 and the keys, and %2 is neither")
                              .arg(across.empty() ? "x" : across)
                        : Text::tr("a line is worked out from the keys, and %1 is none")};
    } catch (const TextError& error) {
        throw InputError(error.reason);
    }
}

} // namespace

Theory::Theory(const TheoryLine& line, const FigureSubject& subject)
    : formula_(theoryFormula(line, subject)) {
    if (line.kind != TheoryKind::VerticalLine && !subject.axes[1].numeric) {
        throw InputError(
            Text::tr("%1 has names and not numbers, so no formula can give it").arg(subject.axes[1].name));
    }
    const std::string& across = subject.axes.front().id;
    const auto numberFor = [&](const NumberFormula::Input& input, double member) {
        const std::string& name = input.name;
        const bool isKey = subject.sliders.contains(name);
        if (line.kind == TheoryKind::Curve && !input.atStart && (name == across || name == "x")) {
            if (isKey && name != across && !across.empty()) {
                throw InputError(
                    Text::tr("x has two readings here: write %1 for the horizontal axis, or x(0) "
                             "for the key")
                        .arg(across));
            }
            return missing;
        }
        if (name == subject.each.key) {
            return member;
        }
        if (std::ranges::count(subject.hiddenKeys, name) > 0) {
            throw InputError(Text::tr("%1 is hidden").arg(name));
        }
        if (!isKey || std::ranges::count(subject.variedKeys, name) > 0) {
            throw InputError(Text::tr("%1 has no single value in this figure").arg(name));
        }
        return subject.sliders[name];
    };
    for (const double member : formula_.uses(subject.each.key) ? subject.each.values : std::vector{0.0}) {
        members_.push_back(
            transformed(formula_.inputs(), [&](const auto& input) { return numberFor(input, member); }));
    }
    std::vector<std::string> others;
    for (const auto& [id, words] : subject.otherThanStudied) {
        if (formula_.uses(id) && id != across) {
            others.push_back(words);
        }
    }
    otherThanStudied_ = joined(others, ", ");
}

double Theory::at(double x, std::size_t member) const {
    return formula_(
        transformed(members_[member], [x](double number) { return std::isnan(number) ? x : number; }));
}

} // namespace chaoslab
