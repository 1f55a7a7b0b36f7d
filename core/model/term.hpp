#pragma once

#include <cstdint>
#include <vector>

namespace chaoslab {

enum class Operation : std::uint8_t {
    Number,
    Pi,
    Degrees, ///< a number with a degree sign
    Symbol,
    Rate, ///< of a variable, per unit of time
    Next, ///< a variable after one step of a map
    Brackets,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Root,
    Sin,
    Cos,
    Min,
    Clamp, ///< the first operand, kept between the other two
    Sum,   ///< over the index
    Cases, ///< the third operand if the first is at least the second, and otherwise the fourth
};

/// A mathematical expression that can be both set in type and evaluated. It is written with the operators
/// below, which put in the brackets that a reader needs.
struct Term {
    Term(double value) : number(value) {}
    Term(Operation kind, std::vector<Term> parts) : operation(kind), operands(std::move(parts)) {}

    Operation operation = Operation::Number;
    double number = 0;
    std::size_t symbol = 0; ///< its place in `Formulae::symbols`
    std::vector<Term> operands;

    [[nodiscard]] bool isAdditive() const {
        return operation == Operation::Add || operation == Operation::Subtract;
    }

    bool operator==(const Term&) const = default;
};

Term operator-(const Term& a);
Term operator+(const Term& a, const Term& b);
Term operator-(const Term& a, const Term& b);
Term operator*(const Term& a, const Term& b);
Term operator/(const Term& a, const Term& b);

namespace term {

Term piSign();
Term degrees(double number);
Term rate(const Term& variable);
Term next(const Term& variable);
Term power(const Term& base, int exponent);
Term squared(const Term& base);
Term root(const Term& a);
Term sine(const Term& angle);
Term cosine(const Term& angle);
Term least(const Term& a, const Term& b);
Term clamped(const Term& a, const Term& low, const Term& high);
Term sum(const Term& each);
Term ifAtLeast(const Term& a, const Term& threshold, const Term& then, const Term& otherwise);

} // namespace term
} // namespace chaoslab
