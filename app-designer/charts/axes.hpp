// The ranges and labels of a chart's axes.
#pragma once

#include "charts/plots.hpp"

#include <span>

namespace es::designer {

/// The first `shown` are in view, and the wheel and dragging move along this axis only.
void nameCategories(QCPAxis* axis, const QStringList& names, double shown);
void countInWholes(QCPAxis* axis);
/// Days since 1970, as dates.
void countInDays(QCPAxis* axis);

/// With 0 in view, and marked.
void spanChanges(QCPAxis* axis, std::span<const Point> points);
void spanRates(QCPAxis* axis, std::span<const Point> points);

} // namespace es::designer
