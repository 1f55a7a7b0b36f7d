#include "core/model/term.hpp"

namespace chaoslab {
namespace {

Term bracketedIf(bool needed, const Term& a) {
    return needed ? Term(Operation::Brackets, {a}) : a;
}

bool beginsWithMinus(const Term& a) {
    return a.operation == Operation::Negate ||
           ((a.isAdditive() || a.operation == Operation::Multiply) && beginsWithMinus(a.operands.front()));
}

/// "sin θ" and "Σ m" would swallow a factor that followed them.
bool endsOpen(const Term& a) {
    using enum Operation;
    return a.operation == Sin || a.operation == Cos || a.operation == Sum ||
           ((a.operation == Multiply || a.operation == Negate) && endsOpen(a.operands.back()));
}

Term asArgument(const Term& a) {
    return bracketedIf(a.operation != Operation::Symbol && a.operation != Operation::Divide, a);
}

} // namespace

Term operator-(const Term& a) {
    return {Operation::Negate, {bracketedIf(a.isAdditive() || beginsWithMinus(a), a)}};
}

Term operator+(const Term& a, const Term& b) {
    return {Operation::Add, {a, bracketedIf(beginsWithMinus(b), b)}};
}

Term operator-(const Term& a, const Term& b) {
    return {Operation::Subtract, {a, bracketedIf(b.isAdditive() || beginsWithMinus(b), b)}};
}

Term operator*(const Term& a, const Term& b) {
    return {Operation::Multiply,
            {bracketedIf(a.isAdditive() || endsOpen(a), a),
             bracketedIf(b.isAdditive() || beginsWithMinus(b), b)}};
}

Term operator/(const Term& a, const Term& b) {
    return {Operation::Divide, {a, b}};
}

namespace term {

Term piSign() {
    return {Operation::Pi, {}};
}

Term degrees(double number) {
    Term angle(number);
    angle.operation = Operation::Degrees;
    return angle;
}

Term rate(const Term& variable) {
    return {Operation::Rate, {variable}};
}

Term next(const Term& variable) {
    return {Operation::Next, {variable}};
}

Term power(const Term& base, int exponent) {
    return {Operation::Power, {bracketedIf(!base.operands.empty(), base), static_cast<double>(exponent)}};
}

Term squared(const Term& base) {
    return power(base, 2);
}

Term root(const Term& a) {
    return {Operation::Root, {a}};
}

Term sine(const Term& angle) {
    return {Operation::Sin, {asArgument(angle)}};
}

Term cosine(const Term& angle) {
    return {Operation::Cos, {asArgument(angle)}};
}

Term least(const Term& a, const Term& b) {
    return {Operation::Min, {a, b}};
}

Term clamped(const Term& a, const Term& low, const Term& high) {
    return {Operation::Clamp, {a, low, high}};
}

Term sum(const Term& each) {
    return {Operation::Sum, {bracketedIf(each.isAdditive(), each)}};
}

Term ifAtLeast(const Term& a, const Term& threshold, const Term& then, const Term& otherwise) {
    return {Operation::Cases, {a, threshold, then, otherwise}};
}

} // namespace term
} // namespace chaoslab
