#pragma once

#include "core/math/unrolled.hpp"
#include "core/solvers/equations.hpp"

#include <tuple>

// A model's state and parameters as duals, jets or lanes.

namespace chaoslab {

/// `Each` numbers for each variable of a state, and off the heap if the state's size is fixed.
template <class T, std::size_t Each = 1, std::size_t Size>
std::array<T, Each * Size> roomFor(const std::array<double, Size>& /*state*/) {
    return {};
}

template <class T, std::size_t Each = 1>
std::vector<T> roomFor(const std::vector<double>& state) {
    return std::vector<T>(Each * state.size());
}

template <class M, class T, std::size_t Each = 1>
using StateAs = decltype(roomFor<T, Each>(typename M::State()));

template <class M>
concept FixedSize = requires { std::tuple_size<typename M::State>::value; };

/// Counts to at most the size of the state. Where that is fixed the loop is unrolled, and a `count` from a
/// constant layout folds away.
template <class M>
void forEachIndex(std::size_t count, const auto& visit) {
    if constexpr (FixedSize<M>) {
        unrolled<std::tuple_size_v<typename M::State>>([&](std::size_t i) {
            if (i < count) {
                visit(i);
            }
        });
    } else {
        for (std::size_t i = 0; i < count; ++i) {
            visit(i);
        }
    }
}

/// Parameters in another number type. Each member that is a T, or a std::vector of them, comes from
/// `convert(numberOf)`, where `numberOf` picks that number out of any `Parameters<double>`.
template <class M, class T>
auto parametersAs(const ParametersOf<M>& p, const auto& convert) {
    typename M::template Parameters<T> converted{};
    unrolled<std::tuple_size_v<decltype(converted.members())>>([&]<class Index>(Index /*index*/) {
        const auto memberOf = [](const ParametersOf<M>& any) -> const auto& {
            return std::get<Index::value>(const_cast<ParametersOf<M>&>(any).members()); // only to read it
        };
        auto& member = std::get<Index::value>(converted.members());
        if constexpr (std::is_same_v<decltype(member), T&>) {
            member = convert(memberOf);
        } else if constexpr (std::is_same_v<decltype(member), std::vector<T>&>) {
            member.resize(memberOf(p).size());
            for (std::size_t i = 0; i < member.size(); ++i) {
                member[i] = convert([&](const ParametersOf<M>& any) { return memberOf(any)[i]; });
            }
        } else {
            member = memberOf(p);
        }
    });
    return converted;
}

/// The same numbers, as constants.
template <class M, class T>
auto parametersAs(const ParametersOf<M>& p) {
    return parametersAs<M, T>(p, [&](const auto& numberOf) { return T(numberOf(p)); });
}

} // namespace chaoslab
