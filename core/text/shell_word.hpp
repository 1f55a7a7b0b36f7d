#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace chaoslab {

enum class Shell : std::uint8_t { Posix, PowerShell };

#ifdef _WIN32
inline constexpr Shell usualShell = Shell::PowerShell;
#else
inline constexpr Shell usualShell = Shell::Posix;
#endif

/// Quoted, if need be, so that the shell hands it to a program unchanged. Nothing if it cannot be.
std::optional<std::string> shellWord(const std::string& word, Shell shell = usualShell);

} // namespace chaoslab
