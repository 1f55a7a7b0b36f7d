#include "ui/scene/copies_painter.hpp"

#include "ui/scene/tracer_reader.hpp"

namespace chaoslab::ui {

void CopiesPainter::paint(const SceneCanvas& canvas, const System& system, const Track& track,
                          CopyShading shading) {
    constexpr std::size_t mostSketched = 100;
    constexpr std::size_t mostDots = 20'000;
    constexpr std::size_t shadeCount = 100;
    const std::size_t count = track.copies();
    if (count == 1) {
        return;
    }
    std::array<QColor, shadeCount> shades;
    for (std::size_t i = 0; i < shadeCount; ++i) {
        shades[i] = canvas.theme.copy(shading, static_cast<double>(i) / (shadeCount - 1));
    }
    // From the last copy down, so that the first ones lie on top; beyond `most`, an even selection.
    const auto forCopies = [&](std::size_t most, const auto& draw) {
        const std::size_t drawn = std::min(count - 1, most);
        for (std::size_t i = drawn; i > 0; --i) {
            const std::size_t copy = i * (count - 1) / drawn;
            draw(copy, shades[copy * (shadeCount - 1) / (count - 1)]);
        }
    };

    const bool few = count <= mostSketched || track.description.tracers.empty();
    std::optional<PixelPainter> pixels;
    constexpr std::size_t mostAsShapes = 2000;
    if (!few &&
        (canvas.medium == Medium::Screen || (canvas.medium == Medium::Vector && count > mostAsShapes))) {
        clearLayer(layer_, canvas.size, canvas.density());
        pixels.emplace(layer_, canvas.density());
    }
    forCopies(mostSketched, [&](std::size_t copy, const QColor& colour) {
        sketch(canvas, system.draw(track.moment(copy), Detail::Figure).figure, colour, few,
               pixels ? &*pixels : nullptr);
    });
    if (few) {
        return;
    }
    const TracerReader tracer(track.description.tracers.back(), track.description);
    const double radius = (count > 2000 ? 1.5 : 2.6) * canvas.point;
    if (!pixels) {
        forCopies(mostDots, [&](std::size_t copy, const QColor& colour) {
            stamp(canvas, tracer(track.present(copy)), radius, colour);
        });
        return;
    }
    const double density = canvas.density();
    const QColor* shade = nullptr;
    const QImage* dot = nullptr;
    forCopies(mostDots, [&](std::size_t copy, const QColor& colour) {
        if (std::exchange(shade, &colour) != &colour) {
            dot = &stamps_.pictureOf(density, radius, colour);
        }
        pixels->stamp(canvas.viewport.toScreen(tracer(track.present(copy))), *dot);
    });
    canvas.painter.drawImage(QRectF({}, QSizeF(layer_.size()) / density),
                             canvas.medium == Medium::Vector ? compactLayer(layer_) : layer_);
}

void CopiesPainter::sketch(const SceneCanvas& canvas, const Shapes& figure, const QColor& colour,
                           bool withDiscs, PixelPainter* pixels) {
    constexpr double shrink = 0.6; // so that the first copy stands out, and hides the rest while they agree
    const QColor pale = blend(colour, canvas.theme[Ink::Paper], 0.25); // opaque lines are much quicker
    for (const Shape& shape : figure) {
        if (const auto* line = std::get_if<Polyline>(&shape)) {
            const double width = 1.6 * canvas.point;
            canvas.painter.setPen(QPen(pale, width, Qt::SolidLine, Qt::FlatCap));
            for (std::size_t i = 1; i < line->points.size(); ++i) {
                const QLineF piece(canvas.viewport.toScreen(line->points[i - 1]),
                                   canvas.viewport.toScreen(line->points[i]));
                if (pixels) {
                    pixels->drawPolyline(std::array{piece.p1(), piece.p2()}, width, pale.rgb());
                } else {
                    canvas.painter.drawLine(piece);
                }
            }
        } else if (const auto* disc = std::get_if<Disc>(&shape); disc && withDiscs) {
            const double radius = disc->radius * canvas.viewport.pixelsPerUnit();
            stamp(canvas, disc->centre,
                  std::clamp(shrink * radius, std::min(radius, 5 * canvas.point), radius), colour);
        } else if (const auto* dot = std::get_if<Dot>(&shape); dot && withDiscs) {
            stamp(canvas, dot->centre, shrink * dot->radius * canvas.point, colour);
        }
    }
}

void CopiesPainter::stamp(const SceneCanvas& canvas, Point centre, double radius, const QColor& colour) {
    if (!std::isfinite(centre.length())) {
        return;
    }
    stamps_.paint(canvas.painter, canvas.medium, canvas.density(), canvas.viewport.toScreen(centre), radius,
                  colour);
}

} // namespace chaoslab::ui
