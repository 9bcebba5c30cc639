// The busiest fight: ten cards with the longest texts, against six enemies with the longest names.
#pragma once

#include "content/tables.hpp"

#include <QString>

namespace es::test {

/// Publishes, in a new database, the shipped content with each realm's first fights made so. The hero has
/// many relics, and nobody dies soon. `edit` may change more.
void publishCrowd(const QString& database, const std::function<void(content::Tables&)>& edit = {});

} // namespace es::test
