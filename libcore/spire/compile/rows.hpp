// Compiles one row of each table.
#pragma once

#include "spire/compile/effects.hpp"
#include "spire/model/content.hpp"

namespace es::spire {

// What rows share: rows.cpp.
Label compileLabel(const Source& row);
/// Appends the `modifiers` and triggers of `source`, which may be null, as a handler.
Index addHandler(Content& content, HandlerKind kind, Label label, const Source* source,
                 const Site& owner = {}, const std::string& triggersKey = "triggers");
Playable compilePlayable(const Source& source, Label label, Target aim);
RunStats compileRunStats(const Source& row);
/// Text that may hold blanks such as {HeroName}.
std::string compileStory(const Source& text);

// These append to `content`, in the order in which they stand here. It already holds the parameters.
// fight_rows.cpp:
void addStatus(const Source& row, Content& content);
void addCard(const Source& row, Content& content);
void addEnemy(const Source& row, Content& content);
void addConstruct(const Source& row, Content& content);
void addTonic(const Source& row, Content& content);
// hero_rows.cpp:
void addRelic(const Source& row, Content& content);
void addClass(const Source& row, Content& content);
void addFaction(const Source& row, Content& content);
void addTutorial(const Source& row, Content& content);
// run_rows.cpp. Encounters, events and quests also list themselves in their realms, still sorted by id.
void addRealm(const Source& row, Content& content);
void addEncounter(const Source& row, Content& content);
void addEvent(const Source& row, Content& content);
void addQuest(const Source& row, Content& content);
void addDifficulty(const Source& row, Content& content);

} // namespace es::spire
