#pragma once

#include "ui/scene/scene_view.hpp"
#include "ui/widgets/overlay_widget.hpp"

namespace chaoslab::ui {

class Instruments;

/// What instruments are drawn on: the scene on display, or a picture of it.
struct InstrumentSurface {
    QSizeF size;
    const Viewport& viewport;
    const Theme& theme;
};

/// Something laid on a flat scene to measure it. Its points are in world units, so it keeps its reading when
/// the window is resized. Its first handle carries the whole; each other one moves a point.
class Instrument : public OverlayWidget {
    Q_OBJECT

public:
    [[nodiscard]] virtual QString reading() const = 0;

    [[nodiscard]] bool isLaidOut() const { return !isHidden() && !std::isnan(points_.front().x); }

    /// Draws `all`, with their readings on top and clear of each other. Returns where the readings went.
    static std::vector<QRectF> paintAll(QPainter& painter, const InstrumentSurface& surface,
                                        const QList<const Instrument*>& all);

protected:
    /// `pointNames` has one for each point; a point whose name is empty moves only with the whole.
    Instrument(Lab& lab, SceneView& scene, const Instruments& set, const QString& name,
               const QStringList& pointNames);

    // All in the scene's pixels.
    [[nodiscard]] virtual QPolygonF firstPlaces() const = 0;
    [[nodiscard]] virtual QPainterPath body(const QPolygonF& places) const = 0;
    virtual void paintBody(QPainter& painter, const InstrumentSurface& surface,
                           const QPolygonF& places) const = 0;

    /// Where the middle of the reading may go, the best place first.
    [[nodiscard]] virtual QPolygonF tagPlaces(const QPolygonF& places) const = 0;

    [[nodiscard]] const Lab& lab() const { return lab_; }
    [[nodiscard]] const Viewport& viewport() const { return scene_.viewport(); }
    [[nodiscard]] const std::vector<Point>& points() const { return points_; }
    [[nodiscard]] QFont scaleFont() const;

    void paintEvent(QPaintEvent* event) override;

private:
    struct Hold {
        std::size_t point;
        bool carriesAll;
    };

    void addHold(const QString& name, Hold hold);
    void placeHandles() override;
    void moveTo(Hold hold, Point target);
    void hop(Hold hold, int direction);
    [[nodiscard]] Point snapped(Hold hold, Point wanted) const;
    [[nodiscard]] QPolygonF places(const Viewport& viewport) const;
    void paintSights(QPainter& painter, const InstrumentSurface& surface) const;
    QRectF paintTag(QPainter& painter, const InstrumentSurface& surface, std::span<const QRectF> taken) const;

    /// The origin, whatever the hand can hold, and whatever can leave a trail.
    [[nodiscard]] std::vector<Point> snapPoints() const;

    Lab& lab_;
    SceneView& scene_;
    const Instruments& set_;
    std::vector<Hold> holds_; ///< one for each handle
    std::vector<Point> points_;
    Viewport placedFor_;
    QSize paintedSize_;
};

class Ruler final : public Instrument {
    Q_OBJECT

public:
    Ruler(Lab& lab, SceneView& scene, const Instruments& set);

    [[nodiscard]] double length() const { return (points()[1] - points()[0]).length(); }
    [[nodiscard]] QString reading() const override;

private:
    [[nodiscard]] QPolygonF firstPlaces() const override;
    [[nodiscard]] QPainterPath body(const QPolygonF& places) const override;
    void paintBody(QPainter& painter, const InstrumentSurface& surface,
                   const QPolygonF& places) const override;
    [[nodiscard]] QPolygonF tagPlaces(const QPolygonF& places) const override;
};

class Protractor final : public Instrument {
    Q_OBJECT

public:
    Protractor(Lab& lab, SceneView& scene, const Instruments& set);

    /// From the first arm to the second, counter-clockwise, between −π and π.
    [[nodiscard]] double angle() const;
    [[nodiscard]] QString reading() const override;

private:
    [[nodiscard]] QPolygonF firstPlaces() const override;
    [[nodiscard]] QPainterPath body(const QPolygonF& places) const override;
    void paintBody(QPainter& painter, const InstrumentSurface& surface,
                   const QPolygonF& places) const override;
    [[nodiscard]] QPolygonF tagPlaces(const QPolygonF& places) const override;
    [[nodiscard]] QPainterPath sector(const QPolygonF& places, double radius, double degrees) const;
    [[nodiscard]] QPointF placeOfMark(const QPolygonF& places, double distance, double degrees) const;
    [[nodiscard]] double radius() const { return std::min(7 * em(), std::min(width(), height()) / 4.0); }
};

} // namespace chaoslab::ui
