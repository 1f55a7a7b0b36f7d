#pragma once

#include "core/io/containers/unpacking_allowance.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace chaoslab {

/// One stream of a compound file, in which older Office programs keep a document. Nothing if the file is
/// damaged or has none of that name.
std::optional<std::string> compoundFileStream(std::string_view file, const char* name,
                                              UnpackingAllowance& allowance);

} // namespace chaoslab
