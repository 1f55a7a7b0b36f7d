#pragma once

#include "core/text/errors.hpp"

#include <cstdint>

namespace chaoslab {

/// What may still be unpacked from one file, so that a small one cannot fill the memory.
class UnpackingAllowance {
public:
    explicit UnpackingAllowance(std::int64_t megabytes) : megabytes_(megabytes) {}

    /// Throws InputError if that is more than is left.
    void check(std::uint64_t bytes) const {
        if (bytes > (static_cast<std::uint64_t>(megabytes_) << 20) - spent_) {
            throw InputError(Text::tr("unpacked, it is larger than the limit of %1 MB").arg(megabytes_));
        }
    }

    void spend(std::uint64_t bytes) {
        check(bytes);
        spent_ += bytes;
    }

private:
    std::int64_t megabytes_;
    std::uint64_t spent_ = 0;
};

} // namespace chaoslab
