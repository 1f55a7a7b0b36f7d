#include "app/terminal.hpp"

#include "app/platform/platform.hpp"
#include "core/io/files.hpp"

#include <cstdio>

namespace chaoslab {
namespace {

std::size_t widthInColumns(const std::string& text) {
    return static_cast<std::size_t>(QString::fromStdString(text).size());
}

} // namespace

void printText(std::string_view text) {
    OutputFile output = OutputFile::standardOutput();
    output.write(text);
    output.commit();
}

void printRemark(const std::string& text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void printError(std::string_view message) {
    printRemark("chaoslab: " + std::string(message) + '\n');
}

void printWarnings(const Warnings& warnings) {
    for (const std::string& warning : warnings) {
        printError(Text::tr("warning: %1").arg(warning).str());
    }
}

void printWarning(const Text& warning) {
    printWarnings({warning.str()});
}

void warnOfNoEffect(const std::string& name, const Text& reason) {
    printWarning(Text::tr("%1 has no effect: %2").arg(name, reason));
}

std::string alignedColumns(const TextRows& rows, std::string_view indent) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], widthInColumns(row[i]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line(indent);
        for (std::size_t i = 0; i < row.size(); ++i) {
            line.append(row[i]).append(widths[i] - widthInColumns(row[i]) + 2, ' ');
        }
        text.append(line, 0, line.find_last_not_of(' ') + 1).append("\n");
    }
    return text;
}

bool standardOutputIsTerminal() {
    return platform::isTerminal(stdout);
}

void printAside(const std::string& line) {
    if (platform::isTerminal(stderr)) {
        printRemark(line + '\n');
    }
}

void ProgressBar::show(double share) {
    if (Clock::now() < due_) {
        return;
    }
    due_ = Clock::now() + std::chrono::milliseconds(100);
    if (platform::isTerminal(stderr)) {
        constexpr std::size_t length = 40;
        const auto filled = std::min(static_cast<std::size_t>(share * length), length);
        const std::string bar = '[' + std::string(filled, '#') + std::string(length - filled, '.') + "] " +
                                std::to_string(static_cast<int>(100 * share)) + '%';
        shownWidth_ = bar.size();
        printRemark('\r' + bar);
    }
}

void ProgressBar::clear() {
    if (shownWidth_ > 0) {
        printRemark('\r' + std::string(std::exchange(shownWidth_, 0), ' ') + '\r');
    }
}

} // namespace chaoslab
