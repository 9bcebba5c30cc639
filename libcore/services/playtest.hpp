// Chooses a fight in which to try a row out.
#pragma once

#include "content/tables.hpp"

namespace es::services {

/// A value of `spire::fightSetupType` that brings `subject` into play, with a hero whom it suits. The hero
/// and the fight of `last`, which may be anything, stay where they fit.
Json playtestSetup(const content::Tables& tables, const content::RowKey& subject, const Json& last);

/// The set-up as a scenario file. Throws an Error that says what is wrong with it.
Json playtestFile(const Json& setup, const content::Tables& tables);

} // namespace es::services
