// Explanations of the words that rules text uses.
#pragma once

#include "spire/model/content.hpp"

namespace es::spire {

struct Note {
    std::string title;
    std::string text;
};

/// The statuses, cards, constructs and other rows that effects mention.
std::vector<Note> effectNotes(const Content& content, const Effects& effects, bool ofEnemy = false);
std::vector<Note> playableNotes(const Content& content, const Playable& def);
std::vector<Note> cardNotes(const Content& content, Card card);
std::vector<Note> handlerNotes(const Content& content, Index handler, bool onEnemy = false);
std::vector<Note> relicNotes(const Content& content, Index relic);
std::vector<Note> choiceNotes(const Content& content, const EventChoice& choice);

} // namespace es::spire
