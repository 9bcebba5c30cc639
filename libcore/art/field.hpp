// A number for each pixel: coverage, height or light.
#pragma once

#include <QImage>

#include <vector>

namespace es::art {

struct Field {
    /// How much of each pixel the image covers.
    explicit Field(const QImage& image);

    [[nodiscard]] Field blurred(double radius) const;
    /// 1 for each pixel that is covered or that the covered ones shut in, else 0.
    [[nodiscard]] Field enclosed() const;
    /// How it rises to the right and downwards.
    [[nodiscard]] QPointF slope(int x, int y) const {
        return {(at(x + 1, y) - at(x - 1, y)) / 2, (at(x, y + 1) - at(x, y - 1)) / 2};
    }
    /// Outside, it is as at the nearest edge.
    [[nodiscard]] float at(int x, int y) const {
        return values[std::clamp(y, 0, height - 1) * width + std::clamp(x, 0, width - 1)];
    }

    int width;
    int height;
    std::vector<float> values;
};

} // namespace es::art
