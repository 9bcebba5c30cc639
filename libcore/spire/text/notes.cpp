#include "spire/text/notes.hpp"

#include "spire/effects/quantity.hpp"
#include "spire/effects/verb.hpp"
#include "spire/text/rules_text.hpp"

#include <fmt/core.h>

#include <utility>

namespace es::spire {
namespace {

class Notes {
public:
    explicit Notes(const Content& content, bool ofEnemy = false) : content_(content), ofEnemy_(ofEnemy) {}

    void add(Note note) {
        if (std::ranges::find(notes_, note.title, &Note::title) == notes_.end()) {
            notes_.push_back(std::move(note));
        }
    }
    void add(Keyword keyword) {
        add({keywordName(keyword), keyword == Keyword::Overload
                                       ? fmt::format("Can be played without enough Energy, down to -{}. The "
                                                     "debt comes out of your next turn.",
                                                     content_.params.overloadDebt)
                                       : std::string(termOf(keyword).text)});
    }
    void addStatus(Index status, bool onEnemy = false) {
        add({content_.handlers[status].label.name, handlerText(content_, status, std::nullopt, onEnemy)});
    }
    void add(const Amount& amount) {
        if (amount.of != nullptr && amount.of->aboutStatus()) {
            addStatus(amount.subject,
                      amount.of->id != "player.status" && (amount.of->needs == Needs::Target) != ofEnemy_);
        }
    }
    void add(const Condition& condition) {
        for (const Test& test : condition.tests) {
            add(test.value);
        }
    }
    void add(const Effects& effects) {
        for (const Effect& effect : effects) {
            addSubject(effect);
            add(effect.amount);
            add(effect.second);
            add(effect.when);
        }
    }
    void add(const Playable& def) {
        if (def.spends.stacks > 0) {
            addStatus(def.spends.status);
        }
        add(def.requirement);
        add(def.effects);
    }
    void add(const HandlerDef& def) {
        for (const Trigger& trigger : def.triggers) {
            add(trigger.when);
            add(trigger.effects);
        }
        add(def.burst);
    }

    std::vector<Note> take() { return std::move(notes_); }

private:
    void addSubject(const Effect& effect);
    void addGlossary(std::string_view verb);

    const Content& content_;
    std::vector<Note> notes_;
    bool ofEnemy_; ///< Whose effects they are.
    bool nested_ = false;
};

void Notes::addSubject(const Effect& effect) {
    const Index ref = effect.ref;
    switch (effect.verb->status.empty() ? effect.verb->role : Role::Status) {
    case Role::Status:
    case Role::Cleanse:
        if (!content_.handlers[ref].spelledOut) {
            addStatus(ref, effect.target == Target::Self
                               ? ofEnemy_
                               : !effect.onOwnSide() && (!ofEnemy_ || effect.target < Target::EventSource));
        } else if (!std::exchange(nested_, true)) {
            // Its text stands in the card's, so its words need explaining too.
            add(content_.handlers[ref]);
            nested_ = false;
        }
        break;
    case Role::Card: add({content_.cards[ref].label.name, cardText(content_, {ref})}); break;
    case Role::Relic: add({content_.relics[ref].label.name, relicText(content_, ref)}); break;
    case Role::Construct: add({content_.constructs[ref].label.name, constructText(content_, ref)}); break;
    case Role::Tonic: add({content_.tonics[ref].label.name, tonicText(content_, ref)}); break;
    case Role::Quest:
        add({content_.quests[ref].label.name, questText(content_, ref, content_.quests[ref].maxGoal)});
        break;
    case Role::Fight: {
        const EncounterDef& encounter = content_.encounters[ref];
        add({encounter.label.name,
             fmt::format("{} {}",
                         encounter.tier >= Tier::Elite ? "As hard as an elite, and rewarded like one."
                                                       : "An ordinary fight.",
                         encounterText(content_, encounter))});
        break;
    }
    default: addGlossary(effect.verb->id); break;
    }
}

void Notes::addGlossary(std::string_view verb) {
    const Params& params = content_.params;
    if (verb == "MUTATE_CARD") {
        add({"Mutate", fmt::format("For this fight, the card becomes its Anomaly. One without its own gains "
                                   "{} damage and Block, or else costs 1 less, and takes {} HP to play.",
                                   params.anomalyBonus, params.anomalyHp)});
    } else if (verb == "OVERCLOCK_CONSTRUCT") {
        add({"Overclock", fmt::format("The construct acts now, and loses {}% of its maximum HP.",
                                      params.overclockPercent)});
    } else if (verb == "GAIN_CHARGE") {
        add(Note{"Charge", "Fills your ultimate, and lasts from fight to fight."});
    } else if (verb == "ECHO_CARDS" || verb == "ECHO_LAST_CARD") {
        add({"Echo",
             fmt::format("{} {}", termOf(Keyword::Echo).text,
                         verb == "ECHO_CARDS" ? "Echoes do not echo." : "Powers and Echoes do not echo.")});
    }
}

} // namespace

std::vector<Note> effectNotes(const Content& content, const Effects& effects, bool ofEnemy) {
    Notes notes(content, ofEnemy);
    notes.add(effects);
    return notes.take();
}

std::vector<Note> playableNotes(const Content& content, const Playable& def) {
    Notes notes(content);
    notes.add(def);
    return notes.take();
}

std::vector<Note> cardNotes(const Content& content, Card card) {
    const CardDef& def = content.cards[card.def];
    Notes notes(content);
    notes.add(def);
    notes.add(def.heldEffects);
    for (const Keyword keyword : every<Keyword>()) {
        if (content.has(card, keyword)) {
            notes.add(keyword);
        }
    }
    if (def.anomaly && def.classId) {
        notes.add({"Mutates into " + content.cards[*def.anomaly].label.name,
                   cardText(content, {*def.anomaly, card.splices})});
    }
    return notes.take();
}

std::vector<Note> handlerNotes(const Content& content, Index handler, bool onEnemy) {
    const HandlerDef& def = content.handlers[handler];
    Notes all(content, onEnemy);
    all.add(def);
    std::vector<Note> notes = all.take();
    std::erase_if(notes, [&](const Note& note) {
        return def.kind == HandlerKind::Status && note.title == def.label.name;
    });
    return notes;
}

std::vector<Note> relicNotes(const Content& content, Index relic) {
    const RelicDef& def = content.relics[relic];
    Notes notes(content);
    notes.add(def.onPickup);
    notes.add(content.handlers[def.handler]);
    for (const RunTrigger& trigger : def.runTriggers) {
        notes.add(trigger.effects);
    }
    return notes.take();
}

std::vector<Note> choiceNotes(const Content& content, const EventChoice& choice) {
    Notes notes(content);
    for (const EventOutcome& outcome : choice.outcomes) {
        notes.add(outcome.effects);
    }
    return notes.take();
}

} // namespace es::spire
