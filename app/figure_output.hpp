#pragma once

#include "app/invocation.hpp"
#include "app/terminal.hpp"
#include "core/playback/replay.hpp"
#include "ui/export/export_source.hpp"
#include "ui/export/picture_style.hpp"

// How every verb draws a figure and writes it.

namespace chaoslab {

/// The file that `-o` names, with the page that the flags ask for. Making one starts the application.
class FigureOutput {
public:
    /// `source` tells only what kind of figure it is. A page that says nothing follows the `model`, if there
    /// is one.
    FigureOutput(const Invocation& invocation, const Page& saved, const ui::ExportSource& source,
                 const std::optional<ui::PictureStyle>& model = {});

    [[nodiscard]] const ui::Appearance& appearance() const { return style_.appearance; }

    /// Nothing for the figure's numbers.
    [[nodiscard]] std::optional<ui::FigureFormat> format() const { return format_; }

    /// Says so if `--dialect` was given and no numbers are to be written.
    void ignoreIdleDialect() const;

    /// `saved`, with all that the flags ask for. Throws InputError.
    [[nodiscard]] FigureSpec specAsked(const FigureSpec& saved, const FigureSubject& subject) const;

    /// A still picture or its numbers, and then the remarks. A PNG holds `scenario`.
    void write(ui::Figure& figure, const Recording& recording, const Scenario& scenario, const QString& name,
               const Pictured& pictured = {}) const;

    /// Runs the scenario to `time`, and writes the figure there. If it is an animation, that ends there.
    void writeRun(ui::Figure& figure, const Scenario& scenario, double time, const QString& name,
                  const Pictured& pictured = {}) const;

private:
    const Invocation& invocation_;
    QString path_;
    std::optional<ui::FigureFormat> format_;
    std::optional<QString> numbersPath_;
    Page page_;
    bool keepsPage_;
    ui::PictureStyle style_;
};

/// Those of a verb that may write an animation.
std::vector<Flag> animationFlags();

/// Of a verb whose angles are in degrees in a picture, and in radians in a table.
Flag pictureAnglesFlag();

} // namespace chaoslab
