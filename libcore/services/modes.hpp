// The game modes that the suite is built with.
#pragma once

#include "content/schema.hpp"
#include "content/tables.hpp"

namespace es::services {

/// The tables and rules of every mode.
const content::Schema& schema();

/// The content that this release comes with.
content::Tables shippedContent();

} // namespace es::services
