#pragma once

#include "core/model/figure_spec.hpp"
#include "core/text/errors.hpp"

namespace chaoslab {

inline constexpr int mostPixelsASide = 16'384;
inline constexpr double pixelsPerInch = 96; ///< for a size that is given in pixels, as in CSS
inline constexpr Range dpiRange{24, 2400};
inline constexpr Range fontSizeRange{4, 96};

struct ReadySize {
    std::string id;
    Text label;
    PageSize size;
};

std::vector<ReadySize> readySizes();

/// How many of the unit make an inch.
double perInch(PageUnit unit);

/// "8.5x6cm", "1280x720" or the id of a ready size. Throws InputError.
PageSize parsePageSize(std::string_view text);
std::string pageSizeText(const PageSize& size);

/// In points, with or without "pt". Throws InputError.
double parseFontSize(std::string_view text);

/// Throws an InputError that names the limit.
void checkPageSize(const PageSize& size);

/// A width or a height in pixels. Throws likewise.
int checkedSide(double pixels);

/// In points: that of a journal for a column or two, and larger for what is read from further off.
double usualFontSize(const PageSize& size);

/// In inches. A whole sheet of paper has one, because printers do not reach its edge.
double pageMargin(const PageSize& size);

} // namespace chaoslab
