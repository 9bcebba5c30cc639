// Compiles one row of each table.
#pragma once

#include "spire/compile/source.hpp"
#include "spire/model/content.hpp"

namespace es::spire {

Label compileLabel(const Source& row);

/// These append to `content`, which already holds the parameters and, but for statuses, the statuses.
void addStatus(const Source& row, Content& content);
void addCard(const Source& row, Content& content);
void addEnemy(const Source& row, Content& content);
void addRelic(const Source& row, Content& content);
void addClass(const Source& row, Content& content);
void addFaction(const Source& row, Content& content);
void addRealm(const Source& row, Content& content);
/// These two also list the row in its realms, which are still sorted by id.
void addEncounter(const Source& row, Content& content);
void addEvent(const Source& row, Content& content);

} // namespace es::spire
