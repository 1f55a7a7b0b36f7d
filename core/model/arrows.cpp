#include "core/model/arrows.hpp"

namespace chaoslab {
namespace {

std::span<const Layer> arrowLayers(const Description& description) {
    return {std::ranges::find(description.layers, velocityLayerId, &Layer::id), description.layers.end()};
}

} // namespace

std::span<const Layer> velocityLayers(const Description& description) {
    const std::span all = arrowLayers(description);
    return all.empty() ? all : all.first(1);
}

std::span<const Layer> forceLayers(const Description& description) {
    const std::span all = arrowLayers(description);
    return all.empty() ? all : all.subspan(1);
}

void addOptionalLayer(Description& description, Layer layer) {
    description.view.hiddenLayers.push_back(layer.id);
    description.layers.push_back(std::move(layer));
}

bool isLayerDormant(const Description& description, const View& view, const std::string& id) {
    const std::vector<std::string>& optional = description.view.hiddenLayers;
    const auto isOff = [&](const std::string& each) {
        return std::ranges::count(view.hiddenLayers, each) > 0;
    };
    return std::ranges::count(optional, id) > 0 && std::ranges::all_of(optional, isOff);
}

void drawArrows(Picture& picture, std::span<const AppliedVector> vectors, double scale, double longest) {
    for (const AppliedVector& each : vectors) {
        scale = std::min(scale, longest / each.vector.length());
    }
    for (const AppliedVector& each : vectors) {
        if (const double length = each.vector.length(); length > 0 && std::isfinite(length)) {
            const Point from = each.at + each.clearance / length * each.vector;
            picture.overlays.push_back(
                {each.layer, {Arrow{from, from + scale * each.vector, each.ink, each.width}}});
        }
    }
}

} // namespace chaoslab
