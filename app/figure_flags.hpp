#pragma once

#include "app/invocation.hpp"
#include "core/figures/figure_subject.hpp"

// What every verb that draws a figure is told. A flag takes the place of what was saved with the figure.

namespace chaoslab {

std::vector<Flag> figureFlags();

/// For a verb that draws nothing this time.
void ignoreFigureFlags(const Invocation& invocation, std::string_view except = {});

/// With only --log taken up.
FigureSpec withLogAsked(const Invocation& invocation, FigureSpec saved);

Page pageAsked(const Invocation& invocation, Page saved);

/// Everything but the page. It needs fonts, and so the application. Throws InputError unless it can be drawn
/// for the subject; of one that has no axes yet, only what needs none is read.
FigureSpec figureAsked(const Invocation& invocation, FigureSpec saved, const FigureSubject& subject,
                       AngleUnit angles);

} // namespace chaoslab
