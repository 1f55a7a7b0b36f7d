#include "core/text/shell_word.hpp"

#include <string_view>

namespace chaoslab {
namespace {

std::string withEachReplaced(std::string text, std::string_view part, const std::string& by) {
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + by.size())) {
        text.replace(at, part.size(), by);
    }
    return text;
}

} // namespace

std::optional<std::string> shellWord(const std::string& word, Shell shell) {
    constexpr std::string_view harmless =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
    const bool bare = !word.empty() && word.find_first_not_of(harmless) == std::string::npos;
    if (shell == Shell::Posix) {
        return bare ? word : '\'' + withEachReplaced(word, "'", "'\\''") + '\'';
    }
    if (bare && word.find(',') == std::string::npos) { // which would make a list
        return word;
    }
    // The PowerShell that comes with Windows wraps the word in double quotes, and escapes nothing in it.
    if (word.find('"') != std::string::npos || word.ends_with('\\')) {
        return std::nullopt;
    }
    std::string text = word;
    for (const char* quote : {"'", "‘", "’", "‚", "‛"}) { // it takes them all for one
        text = withEachReplaced(std::move(text), quote, std::string(quote).append(quote));
    }
    return '\'' + text + '\'';
}

} // namespace chaoslab
