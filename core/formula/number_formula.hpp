#pragma once

#include "core/formula/tape.hpp"
#include "core/formula/token_cursor.hpp"

namespace chaoslab {

/// A formula of named numbers that do not move, such as keys. It may use the units `deg` and `rad`.
class NumberFormula {
public:
    struct Input {
        std::string name;
        bool atStart = false; ///< it was written as x(0)
    };

    NumberFormula() = default;

    /// Reads all the tokens that are left. `complaint` is about %1, a name that is not among `names`. Throws
    /// InputError.
    NumberFormula(TokenCursor& tokens, std::span<const std::string> names, const Text& complaint);

    [[nodiscard]] const std::vector<Input>& inputs() const { return inputs_; }
    [[nodiscard]] bool uses(std::string_view name) const {
        return std::ranges::count(inputs_, name, &Input::name) > 0;
    }

    /// With a number for each of the inputs.
    double operator()(const std::vector<double>& numbers) const { return tape_.results(numbers).front(); }

private:
    std::vector<Input> inputs_;
    Tape tape_;
};

} // namespace chaoslab
