#pragma once

#include "app/invocation.hpp"
#include "ui/export/picture_style.hpp"

// How every verb of a study computes it, and writes its table or its figure.

namespace chaoslab {

std::vector<Flag> studyOutputFlags();

/// A picture holds `scenario` with the study, and has the style of the `model` where no flag says otherwise.
/// Returns the exit status.
int computeAndWrite(const Invocation& invocation, const Scenario& scenario, Study study,
                    const std::optional<ui::PictureStyle>& model = {});

} // namespace chaoslab
