#include "spire/text/rules_text.hpp"

#include "base/text.hpp"
#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"
#include "spire/text/wording.hpp"

#include <fmt/core.h>

#include <bit>

namespace es::spire {
namespace {

using Parts = std::vector<std::string>;

std::string sentence(const std::string& clause) {
    return clause.empty() ? clause : capitalised(clause) + ".";
}

std::string cardOfType(std::optional<CardType> type) {
    if (!type) {
        return "a card";
    }
    return fmt::format("{} {}", type == CardType::Attack ? "an" : "a",
                       capitalised(std::string(termOf(*type).id)));
}

/// Appends " and <clause>", without saying "gain" twice.
void conjoin(std::string& text, const std::string& previous, const std::string& clause) {
    constexpr std::string_view kGain = "gain ";
    text += " and " +
            (previous.starts_with(kGain) && clause.starts_with(kGain) ? clause.substr(kGain.size()) : clause);
}

/// Whether an effect may change what its own condition counts, so that the next one must ask again.
bool movesItsCondition(const Effect& effect) {
    const Amount& counted = effect.when.value;
    const bool onStatus = effect.verb->role == Role::Status || effect.verb->role == Role::Cleanse;
    if (counted.of == nullptr || counted.of->needs == Needs::Trigger || counted.of->id == "turn") {
        return false;
    }
    if (counted.of->takesStatus) {
        return onStatus && effect.ref == counted.status;
    }
    return !onStatus && (effect.verb->role != Role::Damage || counted.of->needs == Needs::Target);
}

/// A clause for each effect; neighbours under one condition share it.
Parts clauses(const Perspective& view, const Effects& effects) {
    Parts parts;
    std::string shared;
    std::string previous;
    for (const Effect& effect : effects) {
        const std::string clause = effect.verb->text(Wording(view, effect));
        const std::string kind = effect.when.cardType ? "if it is " + cardOfType(effect.when.cardType) : "";
        const std::string condition = join(std::array{kind, conditionText(view, effect.when)}, " and ");
        if (!condition.empty() && condition == shared) {
            conjoin(parts.back(), previous, clause);
        } else {
            parts.push_back(join(std::array{condition, clause}, ", "));
        }
        shared = movesItsCondition(effect) ? "" : condition;
        previous = clause;
    }
    return parts;
}

std::string effectsText(const Perspective& view, const Effects& effects) {
    Parts parts = clauses(view, effects);
    std::ranges::transform(parts, parts.begin(), sentence);
    return join(parts, " ");
}

/// "<opening>, do this and do that." A conditional effect gets a sentence of its own.
std::string introduced(const std::string& opening, const Perspective& view, const Effects& effects) {
    std::string text;
    std::string previous;
    for (const std::string& clause : clauses(view, effects)) {
        if (text.empty()) {
            text = fmt::format("{}, {}", opening, clause);
        } else if (clause.starts_with("if ") || previous.starts_with("if ")) {
            text += ". Then, " + clause;
        } else {
            conjoin(text, previous, clause);
        }
        previous = clause;
    }
    return sentence(text);
}

std::string triggerText(Perspective view, const Trigger& trigger) {
    view.hook = trigger.on;
    const std::string moment =
        replaced(possessive(view, termOf(trigger.on).text), "{card}", cardOfType(trigger.when.cardType));
    const std::string condition = conditionText(view, trigger.when);
    // Whose status it is comes first: "On the hero, when..."
    const bool aboutHolder = condition.starts_with("if on ");
    const std::string opening = aboutHolder ? condition.substr(3) + ", " + uncapitalised(moment)
                                            : join(std::array{moment, condition}, ", ");
    return introduced(opening, view, trigger.effects);
}

std::string modifierText(const Modifier& modifier, std::optional<int> stacks) {
    const bool percent = isPercent(modifier.stat);
    const int change = percent ? modifier.amount - 100 : modifier.amount * stacks.value_or(1);
    const bool ofCards = modifier.stat == Stat::DrawPerTurn;
    std::string direction = change >= 0 ? "more" : "less";
    if (ofCards) {
        direction =
            fmt::format("{} card{}", change >= 0 ? "more" : "fewer", std::abs(change) == 1 ? "" : "s");
    } else if (modifier.stat == Stat::BlockKept && change < 0) {
        return fmt::format("Keep {} less Block between turns.", -change);
    }
    std::string text =
        replaced(std::string(termOf(modifier.stat).text), "{n}", std::to_string(std::abs(change)));
    text = replaced(std::move(text), "{more}", direction);
    if (!percent && !stacks) {
        text.insert(text.size() - 1, ", per stack");
    }
    return text;
}

std::string keywordName(Keyword keyword) {
    return capitalised(std::string(termOf(keyword).id));
}

void addNote(Note note, std::vector<Note>& notes) {
    if (std::ranges::find(notes, note.title, &Note::title) == notes.end()) {
        notes.push_back(std::move(note));
    }
}

void addStatusNote(const Content& content, Index status, std::vector<Note>& notes) {
    addNote({content.handlers[status].label.name, handlerText(content, status, std::nullopt, false)}, notes);
}

void addNotes(const Content& content, const Effects& effects, std::vector<Note>& notes) {
    for (const Effect& effect : effects) {
        const bool aboutStatus = effect.verb->role == Role::Status || effect.verb->role == Role::Cleanse ||
                                 !effect.verb->status.empty();
        if (aboutStatus && !content.handlers[effect.ref].spelledOut) {
            addStatusNote(content, effect.ref, notes);
        } else if (effect.verb->role == Role::Card) {
            addNote({content.cards[effect.ref].label.name, cardText(content, {effect.ref, 0})}, notes);
        } else if (effect.verb->role == Role::Relic) {
            addNote({content.relics[effect.ref].label.name, relicText(content, effect.ref)}, notes);
        }
        for (const Amount* amount : {&effect.amount, &effect.second, &effect.when.value}) {
            if (amount->of != nullptr && amount->of->takesStatus) {
                addStatusNote(content, amount->status, notes);
            }
        }
    }
}

} // namespace

std::string cardName(const Content& content, Card card) {
    return content.cards[card.def].label.name + std::string(std::popcount(card.splices), '+');
}

std::string cardText(const Content& content, Card card, const Fight* fight, std::optional<Seat> target) {
    const CardDef& def = content.cards[card.def];
    if (fight != nullptr && !target && std::has_single_bit(fight->livingEnemies)) {
        target = std::countr_zero(fight->livingEnemies);
    }
    Parts parts{
        effectsText({.content = content, .direct = true, .card = card, .fight = fight, .target = target},
                    def.effects),
        introduced("if held as your turn ends", {.content = content}, def.heldEffects)};
    for (const Keyword keyword : every<Keyword>()) {
        if ((content.keywordsOf(card) & bit(keyword)) != 0) {
            parts.insert(keyword == Keyword::Unplayable ? parts.begin() : parts.end(),
                         keywordName(keyword) + ".");
        }
    }
    return join(parts, " ");
}

std::vector<Note> cardNotes(const Content& content, Card card) {
    std::vector<Note> notes = effectNotes(content, content.cards[card.def].effects);
    addNotes(content, content.cards[card.def].heldEffects, notes);
    for (const Keyword keyword : every<Keyword>()) {
        if ((content.keywordsOf(card) & bit(keyword)) != 0) {
            notes.push_back({keywordName(keyword), std::string(termOf(keyword).text)});
        }
    }
    return notes;
}

std::string handlerText(const Content& content, Index handler, std::optional<int> stacks, bool onEnemy) {
    const HandlerDef& def = content.handlers[handler];
    if (def.kind != HandlerKind::Status) {
        stacks = 1;
    }
    Parts parts;
    for (const Modifier& modifier : def.modifiers()) {
        parts.push_back(possessive({.content = content, .enemy = onEnemy}, modifierText(modifier, stacks)));
    }
    for (const Trigger& trigger : def.triggers) {
        parts.push_back(triggerText({.content = content, .enemy = onEnemy, .stacks = stacks}, trigger));
    }
    if (def.decay == Decay::AfterRound && parts.size() == 1) {
        return "This round: " + uncapitalised(parts.front());
    }
    parts.emplace_back(termOf(def.decay).text);
    const std::string text = join(parts, " ");
    // A status that only counts something has no rules of its own to tell.
    return text.empty() && def.kind == HandlerKind::Status ? def.label.lore : text;
}

std::vector<Note> handlerNotes(const Content& content, Index handler) {
    std::vector<Note> notes;
    for (const Trigger& trigger : content.handlers[handler].triggers) {
        addNotes(content, trigger.effects, notes);
    }
    std::erase_if(notes,
                  [&](const Note& note) { return note.title == content.handlers[handler].label.name; });
    return notes;
}

std::string relicText(const Content& content, Index relic) {
    const RelicDef& def = content.relics[relic];
    return join(std::array{introduced("when taken", {.content = content}, def.onPickup),
                           handlerText(content, def.handler, 1, false)},
                " ");
}

std::string moveText(const Content& content, const MoveDef& move, const Fight* fight, Seat seat) {
    const std::string text = effectsText(
        {.content = content, .enemy = true, .direct = true, .fight = fight, .self = seat, .target = kPlayer},
        move.effects);
    return text.empty() ? "Wait." : text;
}

std::vector<Note> effectNotes(const Content& content, const Effects& effects) {
    std::vector<Note> notes;
    addNotes(content, effects, notes);
    return notes;
}

std::vector<Note> choiceNotes(const Content& content, const EventChoice& choice) {
    std::vector<Note> notes;
    for (const EventOutcome& outcome : choice.outcomes) {
        addNotes(content, outcome.effects, notes);
    }
    return notes;
}

std::string choiceText(const Content& content, const EventChoice& choice) {
    Parts parts;
    if (choice.requirement.applies) {
        parts.push_back(sentence("only " + conditionText({.content = content}, choice.requirement)));
    }
    int total = 0;
    for (const EventOutcome& outcome : choice.outcomes) {
        total += outcome.weight;
    }
    for (const EventOutcome& outcome : choice.outcomes) {
        const std::string text =
            outcome.effects.empty() ? "Nothing happens." : effectsText({.content = content}, outcome.effects);
        parts.push_back(choice.outcomes.size() == 1
                            ? text
                            : fmt::format("{}%: {}", (outcome.weight * 100 + total / 2) / total, text));
    }
    return join(parts, " ");
}

std::string spliceText(const Content& content, Splice splice) {
    switch (splice) {
    case Splice::Damage:
        return fmt::format("One card deals {} more damage a hit.", content.params.spliceDamage);
    case Splice::Block: return fmt::format("One card grants {} more Block.", content.params.spliceBlock);
    default:
        return fmt::format("One card gains {}.",
                           keywordName(splice == Splice::Retain ? Keyword::Retain : Keyword::Exhaust));
    }
}

std::string choicePrompt(const Choice& choice) {
    const std::string_view purpose = choice.to == Pile::Hand ? "take back" : termOf(choice.to).id;
    return fmt::format("Choose {} to {}",
                       choice.remaining == 1 ? "a card" : counted(choice.remaining, "card"), purpose);
}

} // namespace es::spire
