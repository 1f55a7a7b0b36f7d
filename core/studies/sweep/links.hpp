#pragma once

#include "core/formula/number_formula.hpp"
#include "core/model/system.hpp"

namespace chaoslab {

/// A key that follows others by a formula.
class Link {
public:
    /// Reads "KEY = FORMULA". The formula may use the keys among `known`. Throws InputError.
    Link(const System& system, const Description& description, const Values& known, const std::string& text);

    /// Sets its key from the others. Throws InputError if the key cannot take the result.
    void apply(Values& values) const;

    [[nodiscard]] const Key& key() const { return key_; }
    [[nodiscard]] bool uses(std::string_view id) const { return formula_.uses(id); }

private:
    Key key_;
    NumberFormula formula_;
};

} // namespace chaoslab
