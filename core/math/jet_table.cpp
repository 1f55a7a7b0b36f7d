#include "core/math/jet_table.hpp"

#include "core/math/thread_owned.hpp"

namespace chaoslab {

JetTable::JetTable()
    : sum_(withInstructionSet([](auto set) { return &makeInnerSums<decltype(set)::value>; })) {}

JetTable& JetTable::ofThisThread() {
    thread_local auto& table = threadOwned<JetTable>();
    return table;
}

void JetTable::grow() {
    const std::size_t products = 2 * leading_.size() + groupSize;
    rows_.resize(2 * products * jetOrder);
    leading_.resize(products);
}

} // namespace chaoslab
