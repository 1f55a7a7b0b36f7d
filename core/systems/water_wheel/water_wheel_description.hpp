#pragma once

#include "core/model/description.hpp"

namespace chaoslab::wheel {

/// The key and channel of the water in bucket `k`, from 0.
std::string massId(std::size_t k);

Description describe(const Values& values);

} // namespace chaoslab::wheel
