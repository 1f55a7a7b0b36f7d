#pragma once

#include "core/io/containers/unpacking_allowance.hpp"

#include <QByteArray>

#include <memory>
#include <string>
#include <vector>

struct zip;

namespace chaoslab {

/// A zip file in memory. Every fault throws InputError.
class ZipArchive {
public:
    /// Both must outlive it.
    ZipArchive(const QByteArray& bytes, UnpackingAllowance& allowance);

    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] bool has(const std::string& name) const;
    QByteArray unpack(const std::string& name);

private:
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    UnpackingAllowance& allowance_;
};

} // namespace chaoslab
