#include "core/studies/structure/structure_words.hpp"

#include "core/solvers/kernels/smooth_form.hpp"
#include "core/studies/sweep/measures.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::structure {
namespace {

double inDegrees(double value, const Channel& channel) {
    return shownValue(value, channel.unit, AngleUnit::Degrees);
}

std::string shortList(std::vector<std::string> items) {
    constexpr std::size_t most = 6;
    if (items.size() > most) {
        items.resize(most);
        items.back() = "…";
    }
    return joined(items, "; ");
}

} // namespace

std::string numberInWords(double number, int digits) {
    return (number < 0 ? "−" : "") + roundedNumber(std::abs(number), digits);
}

std::string valueInWords(const Channel& channel, double value, int digits) {
    return channel.symbol + " = " +
           withUnit(numberInWords(inDegrees(value, channel), digits),
                    value == 0 ? Unit::None : shownUnit(channel.unit, AngleUnit::Degrees));
}

Channel channelOf(const Key& key) {
    return {key.id, key.label, key.symbol.empty() ? key.label.str() : key.symbol, key.unit};
}

std::string rangeInWords(const Channel& channel, Range range, int digits) {
    return Text::tr("%1 from %2 to %3")
        .arg(channel.symbol, numberInWords(inDegrees(range.low, channel), digits),
             withUnit(numberInWords(inDegrees(range.high, channel), digits),
                      shownUnit(channel.unit, AngleUnit::Degrees)))
        .str();
}

std::string stateInWords(const StateSpace& space, const Vector& state) {
    std::vector<std::string> parts(space.variables.size());
    for (Index i = 0; i < space.size(); ++i) {
        parts[static_cast<std::size_t>(i)] = valueInWords(space[i], space.valueOf(state, i));
    }
    return shortList(parts);
}

std::string spectrumInWords(std::span<const Complex> values, int digits) {
    std::vector<std::string> parts;
    for (const Complex value : values) {
        if (value.imag() == 0) {
            parts.push_back(numberInWords(value.real(), digits));
        } else if (value.imag() > 0) {
            parts.push_back((value.real() == 0 ? "±" : numberInWords(value.real(), digits) + " ± ") +
                            roundedNumber(value.imag(), digits) + 'i');
        }
    }
    return shortList(parts);
}

std::vector<StudyColumn> stateColumns(const StateSpace& space) {
    return transformed(space.variables, [](const Variable& variable) {
        return StudyColumn{variable.id, variable.unit};
    });
}

std::vector<StudyColumn> spectrumColumns(const StateSpace& space, Unit unit) {
    std::vector<StudyColumn> columns;
    for (Index i = 1; i <= space.size(); ++i) {
        columns.insert(columns.end(), {{"re" + std::to_string(i), unit}, {"im" + std::to_string(i), unit}});
    }
    return columns;
}

void appendSpectrum(std::vector<double>& row, std::span<const Complex> values) {
    for (const Complex value : values) {
        row.insert(row.end(), {value.real() + 0.0, value.imag() + 0.0});
    }
}

Unit perTimeUnit(const StateSpace& space) {
    return space.isMap() ? Unit::None : rateUnit(space.description.timeUnit);
}

std::vector<Readout> twinFindings(const System& system, const Values& values) {
    if (const SmoothForm* form = system.studyAids->smoothForm.get()) {
        return {{form->twin(values).str()}};
    }
    return {};
}

} // namespace chaoslab::structure
