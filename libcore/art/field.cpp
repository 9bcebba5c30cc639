#include "art/field.hpp"

#include <cmath>

namespace es::art {
namespace {

/// A running mean along each row, written as a column, so that a second call does the other direction.
void smear(const std::vector<float>& from, std::vector<float>& to, int width, int height, double radius) {
    const int reach = static_cast<int>(radius);
    const auto part = static_cast<float>(radius - reach);
    const auto share = static_cast<float>(1 / (2 * radius + 1));
    std::vector<float> row(width + 2 * reach + 3);
    for (int y = 0; y < height; ++y) {
        std::copy_n(from.begin() + std::ptrdiff_t{y} * width, width, row.begin() + reach + 1);
        float sum = std::accumulate(row.begin(), row.begin() + reach + reach + 2, 0.0F);
        for (int x = 0; x < width; ++x) {
            const float ahead = row[x + 2 * reach + 2];
            to[x * height + y] = std::max((sum + part * (row[x] + ahead)) * share, 0.0F);
            sum += ahead - row[x + 1];
        }
    }
}

} // namespace

Field::Field(const QImage& image)
    : width(image.width()), height(image.height()), values(std::size_t{1} * width * height) {
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    std::transform(pixels, pixels + values.size(), values.begin(),
                   [](QRgb pixel) { return static_cast<float>(qAlpha(pixel)) / 255; });
}

Field Field::blurred(double radius) const {
    Field result = *this;
    std::vector<float> turned(values.size());
    for (int pass = 0; pass < 2; ++pass) {
        smear(result.values, turned, width, height, radius / 2);
        smear(turned, result.values, height, width, radius / 2);
    }
    return result;
}

Field Field::enclosed() const {
    Field result = *this;
    std::ranges::fill(result.values, 1.0F);
    for (std::vector<int> open{0}; !open.empty();) {
        const int i = open.back();
        open.pop_back();
        for (const int next : {i - 1, i + 1, i - width, i + width}) {
            if (next >= 0 && next < std::ssize(values) && result.values[next] > 0 && values[next] < 0.5F) {
                result.values[next] = 0;
                open.push_back(next);
            }
        }
    }
    return result;
}

} // namespace es::art
