#pragma once

#include "core/fit/fit.hpp"
#include "core/io/csv_writer.hpp"

namespace chaoslab {

/// `key,value,uncertainty`: a row for each free key, then a row `rms:CHANNEL` for each fitted channel.
std::string fitTable(const FitResult& result, Dialect dialect);

} // namespace chaoslab
