#include "core/io/import/draft_measurement.hpp"
#include "core/text/lists.hpp"

namespace chaoslab::measured {
namespace {

Point meanOf(std::span<const Point> points) {
    Point sum;
    for (const Point point : points) {
        sum = sum + point;
    }
    return 1 / static_cast<double>(points.size()) * sum;
}

/// The slopes of the plane that best gives z from x and y.
Point slopesOf(std::span<const Point> points) {
    const Point mean = meanOf(points);
    Point alongX;
    Point alongY;
    for (const Point point : points) {
        const Point offset = point - mean;
        alongX = alongX + offset.x * offset;
        alongY = alongY + offset.y * offset;
    }
    const double determinant = alongX.x * alongY.y - alongX.y * alongX.y;
    return {(alongX.z * alongY.y - alongY.z * alongX.y) / determinant,
            (alongY.z * alongX.x - alongX.z * alongX.y) / determinant};
}

/// For each point, its direction from `centre` and, as z, its distance.
std::vector<Point> polarCoordinates(std::vector<Point> points, Point centre) {
    for (Point& point : points) {
        const Point offset = point - centre;
        const double distance = offset.length();
        point = distance > 0 ? Point{offset.x / distance, offset.y / distance, distance} : Point{};
    }
    return points;
}

double scatterAbout(const std::vector<Point>& points, Point centre) {
    const std::vector<Point> seen = polarCoordinates(points, centre);
    const double radius = meanOf(seen).z;
    double sum = 0;
    for (const Point point : seen) {
        sum += (point.z - radius) * (point.z - radius);
    }
    return sum;
}

/// A mark that a tracker has lost lies far from those before and after it, unlike nine in ten of the others.
std::vector<Point> withoutSpikes(std::vector<Point> points) {
    constexpr std::size_t reach = 4;
    if (points.size() < 10 * reach) {
        return points;
    }
    std::vector<double> leaps;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto near =
            std::span(points).subspan(std::clamp(i, reach, points.size() - reach - 1) - reach, 2 * reach + 1);
        leaps.push_back(
            medianOf(transformed(near, [&](Point other) { return (other - points[i]).length(); })));
    }
    std::vector<double> sorted = leaps;
    std::ranges::sort(sorted);
    const double farthest = 2.5 * sorted[9 * sorted.size() / 10];
    std::vector<Point> kept;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (leaps[i] <= farthest || farthest == 0) {
            kept.push_back(points[i]);
        }
    }
    return kept;
}

} // namespace

Point pivotOf(std::span<const double> x, std::span<const double> y) {
    constexpr std::size_t enoughPoints = 20'000;
    std::vector<Point> points;
    for (std::size_t i = 0; i < x.size(); i += x.size() / enoughPoints + 1) {
        if (!std::isnan(x[i] + y[i])) {
            points.push_back({x[i], y[i]});
        }
    }
    points = withoutSpikes(std::move(points));
    if (points.size() < 5) {
        return {};
    }
    // On a circle, x² + y² is linear in x and y (Kåsa). That fit shrinks a short arc, so Gauss–Newton steps
    // on the true distances follow.
    std::vector<Point> lifted = points;
    for (Point& point : lifted) {
        point.z = point.x * point.x + point.y * point.y;
    }
    Point centre = 0.5 * slopesOf(lifted);
    for (int step = 0; step < 12; ++step) {
        centre = centre + slopesOf(polarCoordinates(points, centre));
    }
    // With the origin on the pivot, the two free coordinates would take away only a little of the scatter.
    const auto count = static_cast<double>(points.size());
    const double squaredRadii = count * std::pow(meanOf(polarCoordinates(points, {})).z, 2);
    // A short arc bends more with a lens or a stretching string than with its radius, so an origin from which
    // the marker keeps its distance to a hundredth must be far worse before it is given up.
    const double aboutOrigin = scatterAbout(points, {});
    const double worse = aboutOrigin < 1e-4 * squaredRadii ? 9 : 1.2;
    const bool elsewhere =
        aboutOrigin > (worse + 15 / (count - 3)) * scatterAbout(points, centre) + 1e-18 * squaredRadii;
    return elsewhere && std::isfinite(centre.length()) ? centre : Point{};
}

Orbit orbitAbout(Point centre, std::span<const double> x, std::span<const double> y) {
    std::vector<double> distances(x.size());
    std::ranges::transform(x, y, distances.begin(), [&](double across, double up) {
        return (Point{across, up} - centre).length();
    });
    const double radius = medianOf(distances);
    std::ranges::transform(distances, distances.begin(),
                           [&](double distance) { return std::abs(distance - radius); });
    return {radius, medianOf(std::move(distances))};
}

} // namespace chaoslab::measured
