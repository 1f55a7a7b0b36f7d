#include "core/io/import/swing_equation.hpp"

#include <numeric>

namespace chaoslab::measured {
namespace {

double dotProduct(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Takes out of the later terms all that the first `count` explain, by Gram and Schmidt.
void projectOut(std::vector<std::vector<double>>& terms, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        const double squares = dotProduct(terms[i], terms[i]);
        for (std::size_t later = i + 1; later < terms.size() && squares > 0; ++later) {
            const double along = dotProduct(terms[later], terms[i]) / squares;
            std::ranges::transform(terms[later], terms[i], terms[later].begin(),
                                   [&](double a, double b) { return a - along * b; });
        }
    }
}

} // namespace

SwingEquation::SwingEquation(std::span<const double> times, std::vector<const DraftChannel*> arms)
    : arms_(std::min<std::size_t>(arms.size(), 2)) {
    constexpr std::size_t enoughRows = 20'000;
    const std::size_t rows = std::min(times.size(), enoughRows);
    const double noise = noiseIn(times, arms.front()->values);
    // Rows are taken so far apart that their second differences stand clear of the noise.
    for (std::size_t stride = 1; stride == 1 || 16 * stride < rows; stride *= 2) {
        std::vector<double> bends;
        samples_.clear();
        for (std::size_t row = stride; row + stride < rows; ++row) {
            std::array<Sample, 2> sample{};
            for (std::size_t arm = 0; arm < arms_; ++arm) {
                const std::vector<double>& angles = arms[arm]->values;
                const auto slopeFrom = [&](std::size_t i) {
                    return (angles[i + stride] - angles[i]) / (times[i + stride] - times[i]);
                };
                const double before = slopeFrom(row - stride);
                const double after = slopeFrom(row);
                sample[arm] = {angles[row], (before + after) / 2,
                               2 * (after - before) / (times[row + stride] - times[row - stride])};
            }
            if (std::isfinite(sample[0].acceleration + sample[1].acceleration)) {
                samples_.push_back(sample);
                bends.push_back(std::abs(sample[0].acceleration) *
                                std::pow(times[row + stride] - times[row], 2));
            }
        }
        if (!(medianOf(std::move(bends)) < 10 * noise)) {
            break;
        }
    }
}

std::vector<std::vector<double>> SwingEquation::termsOf(std::size_t arm, double radians, double zero) const {
    std::vector<std::vector<double>> terms(6);
    for (const auto& sample : samples_) {
        const Sample& own = sample[arm];
        const Sample& other = sample[1 - arm];
        const double angle = radians * own.angle - zero;
        const double apart = radians * (own.angle - other.angle);
        const std::array row{own.rate,
                             other.acceleration * std::cos(apart),
                             other.rate * other.rate * std::sin(apart),
                             std::sin(angle),
                             std::cos(angle),
                             own.acceleration};
        for (std::size_t i = 0; i < row.size(); ++i) {
            terms[i].push_back(row[i]);
        }
    }
    return terms;
}

double SwingEquation::misfit(double radians) const {
    double sum = 0;
    for (std::size_t arm = 0; arm < arms_; ++arm) {
        std::vector<std::vector<double>> terms = termsOf(arm, radians, 0);
        const double whole = dotProduct(terms.back(), terms.back());
        projectOut(terms, 5);
        sum += dotProduct(terms.back(), terms.back()) / whole;
    }
    return sum / double(arms_);
}

double SwingEquation::pullTowards(double angle) const {
    double sum = 0;
    for (std::size_t arm = 0; arm < arms_; ++arm) {
        std::vector<std::vector<double>> terms = termsOf(arm, 1, angle);
        projectOut(terms, 3);
        const std::vector<double>& sines = terms[3];
        sum -= dotProduct(sines, terms.back()) /
               std::sqrt(dotProduct(sines, sines) * dotProduct(terms.back(), terms.back()));
    }
    return sum / double(arms_);
}

} // namespace chaoslab::measured
