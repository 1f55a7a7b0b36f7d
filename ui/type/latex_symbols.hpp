#pragma once

#include <QString>

#include <map>

namespace chaoslab::ui {

enum class MathRole : std::uint8_t {
    Letter,   ///< italic
    Upright,  ///< a digit, a bracket or a sign that stands alone
    Operator, ///< spaced where it stands between two things
    Function, ///< upright, with a thin space after it
};

struct MathSymbol {
    QString text;
    MathRole role = MathRole::Upright;
};

/// The commands of LaTeX that stand for one sign or word, without their backslashes.
const std::map<QString, MathSymbol>& latexSymbols();

/// How a character that was typed as it is should be set.
MathSymbol mathSymbolOf(const QString& character);

} // namespace chaoslab::ui
