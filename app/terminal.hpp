#pragma once

#include "core/text/errors.hpp"

#include <chrono>

namespace chaoslab {

/// To the standard output. Throws WorkError.
void printText(std::string_view text);

// To the standard error.
void printRemark(const std::string& text);
void printError(std::string_view message);
void printWarning(const Text& warning);
void printWarnings(const Warnings& warnings);

/// Of a flag or a key: "--fps", "--set dt".
void warnOfNoEffect(const std::string& name, const Text& reason);

using TextRows = std::vector<std::vector<std::string>>;

/// A line for each row, with the cells in aligned columns.
std::string alignedColumns(const TextRows& rows, std::string_view indent = "  ");

bool standardOutputIsTerminal();

/// To the standard error, but only if a person is reading it.
void printAside(const std::string& line);

/// Shows on the standard error, if that is a terminal and the work lasts, and leaves no trace.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ~ProgressBar() { clear(); }

    /// `share` is from 0 to 1.
    void show(double share);
    void clear();

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
    std::size_t shownWidth_ = 0;
};

} // namespace chaoslab
