#include "spire/record/scribe.hpp"

#include "base/text.hpp"
#include "spire/run/score.hpp"

#include <set>

namespace es::spire {

using telemetry::Type;

template <class Data>
void Scribe::add(Type type, const Run& run, const Data& data) {
    const int seq = nextSeq_++;
    if (withMoves_ || !isMove(type)) {
        facts_.push_back({seq, type, data()});
        facts_.back().data["floor"] = run.floor;
    }
}

/// One command: what must be remembered from before it, and the walk through its events.
class Scribe::Reading {
public:
    /// Of the start of a run.
    Reading(Scribe& scribe, const Run& run)
        : scribe_(scribe), run_(run), content_(*run.content), cause_("start"),
          gold_(content_.params.startingGold) {}

    /// Before `command` is carried out.
    Reading(Scribe& scribe, const Run& run, Command command)
        : scribe_(scribe), run_(run), content_(*run.content), gold_(run.gold), from_(run.node),
          turn_(run.room == Room::Fight ? run.fight.turn : 0) {
        if (command.kind == Command::Kind::UseTonic && run.room != Room::Fight) {
            cause_ = "tonic";
        } else if (run.room == Room::Shop && command.kind == Command::Kind::Take) {
            trade_ = termOf(run.offers[command.index].ware).id;
        } else if (run.room == Room::Shop && command.favour()) {
            trade_ = termOf(*command.favour()).id;
        }
        noteDecision(command);
    }

    /// After it.
    void read(std::span<const Event> events) {
        for (std::size_t i = 0; i < events.size(); ++i) {
            readJourney(events[i]);
            readFight(events[i], events.subspan(i + 1));
            readHoldings(events[i]);
        }
        flushDeck();
    }

private:
    template <class Data>
    void add(Type type, const Data& data) {
        flushDeck();
        scribe_.add(type, run_, data);
    }

    /// Changes that follow each other for one reason are one fact.
    void changeDeck(std::string_view reason, const char* list, Index card) {
        if (!deck_.is_null() && deck_["reason"].get_ref<const std::string&>() != reason) {
            flushDeck();
        }
        if (deck_.is_null()) {
            deck_ = {{"reason", reason},
                     {"offered", Json::array()},
                     {"added", Json::array()},
                     {"removed", Json::array()}};
        }
        deck_[list].push_back(content_.cards[card].label.id);
    }

    void flushDeck() {
        if (!deck_.is_null()) {
            scribe_.add(Type::DeckChanged, run_, [this] { return std::exchange(deck_, {}); });
        }
    }

    void noteDecision(Command command) {
        for (const Index card : weighedCards(run_, command)) {
            changeDeck(termOf(run_.room).id, "offered", card);
        }
        if (command.kind == Command::Kind::EndTurn) {
            add(Type::TurnEnded,
                [&] { return Json{{"turn", turn_}, {"hp", run_.hp}, {"energyLeft", run_.fight.energy}}; });
        } else if (command.kind == Command::Kind::Decide) {
            add(Type::EventChoice,
                [&] { return decision(content_.events[run_.event.value()], command.index); });
        }
    }

    [[nodiscard]] Json decision(const EventDef& event, int taken) const {
        Json options = Json::array();
        for (const EventChoice& choice : event.choices) {
            if (holds(choice.requirement, run_)) {
                options.push_back(choice.label);
            }
        }
        return {{"eventId", event.label.id},
                {"choice", event.choices[taken].label},
                {"options", std::move(options)}};
    }

    [[nodiscard]] Json phase(int realm, std::optional<bool> cleared = {}) const {
        Json data{{"phase", realm + 1},
                  {"realmId", (run_.setup.tutorial ? run_.realmLabel() : content_.realms[realm].label).id}};
        if (cleared) {
            data["cleared"] = *cleared;
        }
        return data;
    }

    [[nodiscard]] Json step() const {
        std::set<std::string_view> options;
        for (const int node : run_.map.exits(from_)) {
            options.insert(termOf(run_.map.nodes[node].type).id);
        }
        return {{"nodeType", termOf(run_.map.nodes[run_.node].type).id}, {"options", options}};
    }

    [[nodiscard]] Json result() const {
        Json data{{"outcome", termOf(run_.outcome).id}, {"score", score(run_)}};
        if (run_.outcome == Outcome::Defeat) {
            data["killedBy"] = run_.scene() != nullptr ? run_.scene()->id : "relic";
        }
        return data;
    }

    void readJourney(const Event& event) {
        if (event.kind == Event::Kind::RealmEntered) {
            if (event.id > 0) {
                add(Type::PhaseEnded, [&] { return phase(event.id - 1, true); });
            }
            add(Type::PhaseStarted, [&] { return phase(event.id); });
        } else if (event.kind == Event::Kind::NodeEntered) {
            add(Type::NodeEntered, [&] { return step(); });
        } else if (event.kind == Event::Kind::RunEnded) {
            add(Type::PhaseEnded, [&] { return phase(run_.realm, run_.outcome == Outcome::Victory); });
            add(Type::RunEnded, [&] { return result(); });
        }
    }

    /// With what the hero loses before anybody else acts.
    [[nodiscard]] Json enemyAction(const Event& action, std::span<const Event> later) const {
        int lost = 0;
        for (const Event& event : later) {
            if (event.kind == Event::Kind::EnemyActed || event.kind == Event::Kind::TurnStarted ||
                event.kind == Event::Kind::FightEnded) {
                break;
            }
            lost += event.kind == Event::Kind::Damaged && event.target == kPlayer ? event.amount : 0;
        }
        const EnemyDef& enemy = content_.enemies[action.detail];
        return {{"turn", turn_},
                {"enemyId", enemy.label.id},
                {"moveId", enemy.moves[action.id].label.id},
                {"hpLost", lost}};
    }

    void readFight(const Event& event, std::span<const Event> later) {
        const auto encounter = [&] { return content_.encounters[run_.fight.around.encounter].label.id; };
        switch (event.kind) {
        case Event::Kind::FightStarted:
            add(Type::CombatStarted, [&] {
                return Json{{"encounterId", encounter()},
                            {"hp", run_.hp},
                            {"maxHp", run_.maxHp},
                            {"deckSize", run_.deck.size()}};
            });
            break;
        case Event::Kind::TurnStarted: turn_ = event.amount; break;
        case Event::Kind::CardPlayed:
            add(Type::CardPlayed,
                [&] { return Json{{"turn", turn_}, {"cardId", content_.cards[event.id].label.id}}; });
            break;
        case Event::Kind::EnemyActed:
            add(Type::EnemyAction, [&] { return enemyAction(event, later); });
            break;
        case Event::Kind::ChainCut:
            if (cut_.insert(event.id).second) {
                scribe_.noteError(run_, "chainCut", content_.handlers[event.id].label.id);
            }
            break;
        case Event::Kind::FightEnded:
            add(Type::CombatEnded, [&] {
                return Json{{"encounterId", encounter()},
                            {"turns", event.detail},
                            {"hpLost", event.amount},
                            {"won", run_.fight.outcome == Outcome::Victory}};
            });
            break;
        default: break;
        }
    }

    [[nodiscard]] std::string_view reasonFor(int occasion) const {
        if (occasion == kInAnswer) {
            return answerer_;
        }
        return cause_.empty() ? termOf(static_cast<Room>(occasion)).id : cause_;
    }

    void changeGold(int amount, std::string_view reason) {
        if (amount != 0) {
            gold_ += amount;
            add(Type::GoldChanged,
                [&] { return Json{{"amount", amount}, {"gold", gold_}, {"reason", reason}}; });
        }
    }

    /// The rules pay out the purse and what was won or stolen in the fight as one sum.
    void splitPurse() {
        if (run_.room == Room::Reward && run_.fight.gold != 0) {
            const int inFight = std::max(run_.fight.gold, -gold_);
            changeGold(inFight, termOf(Room::Fight).id);
            changeGold(run_.goldFound - inFight, termOf(Room::Reward).id);
            toldOfPurse_ = run_.goldFound;
        }
    }

    void readHoldings(const Event& event) {
        const auto card = static_cast<Index>(event.id);
        switch (event.kind) {
        case Event::Kind::Triggered: answerer_ = "relic"; break;
        case Event::Kind::QuestDone: answerer_ = "quest"; break;
        case Event::Kind::CardGained: changeDeck(reasonFor(event.detail), "added", card); break;
        case Event::Kind::CardRemoved: changeDeck(reasonFor(event.detail), "removed", card); break;
        case Event::Kind::CardSpliced: changeDeck(reasonFor(event.amount), "spliced", card); break;
        case Event::Kind::RelicGained:
            add(Type::RelicAcquired, [&] {
                return Json{{"relicId", content_.relics[event.id].label.id},
                            {"reason", reasonFor(event.detail)}};
            });
            break;
        case Event::Kind::FightEnded: splitPurse(); break;
        case Event::Kind::GoldChanged:
            changeGold(event.amount - (event.detail == kInAnswer ? 0 : std::exchange(toldOfPurse_, 0)),
                       std::string(reasonFor(event.detail)) + capitalised(std::string(trade_)));
            break;
        default: break;
        }
        trade_ = {};
    }

    Scribe& scribe_;
    const Run& run_;
    const Content& content_;
    std::string_view cause_; ///< In place of the room.
    std::string_view trade_; ///< What a shop's price, the first event of a trade, is for.
    std::string_view answerer_;
    int gold_;
    int toldOfPurse_ = 0;
    int from_ = -1;
    int turn_ = 0;
    Json deck_;
    std::set<int> cut_;
};

void Scribe::start(Run& run, const Content& content, const RunSetup& setup, const Provenance& provenance) {
    events_.clear();
    spire::start(run, content, setup, &events_);
    add(Type::RunStarted, run, [&] {
        return Json{{"mode", "spire"},
                    {"source", provenance.source},
                    {"kind", provenance.kind},
                    {"classId", run.heroClass().label.id},
                    {"factionId", run.faction().label.id},
                    {"difficulty", setup.difficulty},
                    {"seed", std::to_string(setup.seed)},
                    {"snapshot", provenance.snapshot}};
    });
    Reading(*this, run).read(events_);
}

void Scribe::apply(Run& run, Command command) {
    events_.clear();
    Reading reading(*this, run, command);
    spire::apply(run, command, &events_);
    reading.read(events_);
}

void Scribe::noteError(const Run& run, std::string_view code, std::string_view subject) {
    add(Type::ErrorOccurred, run, [&] { return Json{{"code", code}, {"subject", subject}}; });
}

} // namespace es::spire
