// The look of a row's label, in any mode.
#pragma once

#include "art/look.hpp"

#include <algorithm>

namespace es::services {

/// `colour` is for a row that names none.
template <class Label>
art::Look labelLook(const Label& label, const QColor& colour) {
    const auto motif = std::ranges::find(kMotifNames, label.motif) - kMotifNames.begin();
    return {QString::fromStdString(label.icon), label.colour.empty() ? colour : QColor(label.colour.c_str()),
            static_cast<Motif>(motif % std::ssize(kMotifNames)), QString::fromStdString(label.id),
            QByteArray::fromStdString(label.image)};
}

} // namespace es::services
