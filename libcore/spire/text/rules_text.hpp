// Rules text, generated from effects so that it cannot disagree with them.
#pragma once

#include "spire/combat/fight.hpp"

namespace es::spire {

/// An explanation of a word that rules text uses.
struct Note {
    std::string title;
    std::string text;
};

/// The card's name, with a "+" for each splice.
std::string cardName(const Content& content, Card card);

/// With a fight, the numbers are those that playing it now at `target` would give.
std::string cardText(const Content& content, Card card, const Fight* fight = nullptr,
                     std::optional<Seat> target = {});
std::vector<Note> cardNotes(const Content& content, Card card);

/// What a status, mechanic or trait does. Without `stacks`, amounts read "per stack".
std::string handlerText(const Content& content, Index handler, std::optional<int> stacks, bool onEnemy);
std::vector<Note> handlerNotes(const Content& content, Index handler);

std::string relicText(const Content& content, Index relic);
std::string moveText(const Content& content, const MoveDef& move, const Fight* fight = nullptr,
                     Seat seat = kPlayer);

/// The requirement of an event's choice and what may come of it, with the odds.
std::string choiceText(const Content& content, const EventChoice& choice);
std::vector<Note> choiceNotes(const Content& content, const EventChoice& choice);

/// The statuses and cards that effects mention.
std::vector<Note> effectNotes(const Content& content, const Effects& effects);
std::string spliceText(const Content& content, Splice splice);

/// What the player is asked while a choice is pending.
std::string choicePrompt(const Choice& choice);

} // namespace es::spire
