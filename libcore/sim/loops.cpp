#include "sim/loops.hpp"

#include "base/text.hpp"
#include "spire/compile/compile.hpp"
#include "spire/scenario/runner.hpp"

#include <map>

namespace es::sim {
namespace {

using namespace spire;

constexpr int kOrders = 3;
constexpr int kTurns = 2;

const Json& dummy() {
    static const Json row = R"({"id": "loop.dummy", "name": "Dummy", "hp": 9999,
        "intentPattern": [{"id": "tap", "effects": [{"effectId": "DEAL_DAMAGE", "params": {"baseDamage": 1}}]}]})"_json;
    return row;
}

/// Cards by their index, and then relics after the last card.
using Set = std::vector<int>;

struct Finding {
    Scenario scenario;
    bool cutChain = false;
    int turn = 0;
};

class Finder {
public:
    explicit Finder(std::shared_ptr<const Content> content)
        : content_(std::move(content)),
          dummy_(findRow(content_->enemies, dummy()["id"].get<std::string>()).value()) {}

    [[nodiscard]] int things() const {
        return static_cast<int>(content_->cards.size() + content_->relics.size());
    }

    /// Tries a set and, if it loops, keeps a smallest part of it that does.
    void consider(Set set) {
        if (!attempt(set)) {
            return;
        }
        for (std::size_t i = set.size(); i-- > 0 && set.size() > 1;) {
            Set smaller = set;
            smaller.erase(smaller.begin() + static_cast<std::ptrdiff_t>(i));
            set = attempt(smaller) ? smaller : set;
        }
        found.try_emplace(set, attempt(set).value());
    }

    /// A few things that one hero can hold together.
    [[nodiscard]] Set randomSet(Rng rng) const {
        Set set;
        for (int wanted = rng.between(3, 5), draws = 0; std::ssize(set) < wanted && draws < 100; ++draws) {
            set.push_back(rng.below(things()));
            if (std::ranges::count(set, set.back()) > 1 || !heroFor(set)) {
                set.pop_back();
            }
        }
        std::ranges::sort(set);
        return set;
    }

    [[nodiscard]] const Label& labelOf(int thing) const {
        return isCard(thing) ? content_->cards[thing].label
                             : content_->relics[thing - content_->cards.size()].label;
    }

    std::map<Set, Finding> found;

private:
    [[nodiscard]] bool isCard(int thing) const { return thing < std::ssize(content_->cards); }

    /// A fight with these things, and the class and faction that they call for; nothing if they call for two.
    [[nodiscard]] std::optional<Scenario> heroFor(const Set& set) const {
        Scenario fight{.hp = 500, .maxHp = 500};
        bool agreed = true;
        const auto join = [&](const auto& def) {
            for (const auto& [own, wanted] :
                 {std::pair{&fight.classId, def.classId}, {&fight.factionId, def.factionId}}) {
                agreed = agreed && (!*own || !wanted || *own == wanted);
                *own = wanted ? wanted : *own;
            }
        };
        for (const int thing : set) {
            if (isCard(thing)) {
                join(content_->cards[thing]);
                fight.deck.insert(fight.deck.end(), 2, {static_cast<Index>(thing)});
            } else {
                fight.relics.push_back(static_cast<Index>(thing - content_->cards.size()));
                join(content_->relics[fight.relics.back()]);
            }
        }
        if (fight.classId && fight.factionId) {
            fight.around.pairing = content_->findPairing(*fight.classId, *fight.factionId);
            agreed = agreed && fight.around.pairing;
        }
        return agreed ? std::optional(std::move(fight)) : std::nullopt;
    }

    std::optional<Step> nextStep(Rng& rng) const {
        if (fight_.choosing()) {
            const auto places = fight_.candidates();
            return Step{.kind = Step::Kind::Choose, .picks = {places[rng.below(places.size())]}};
        }
        // A scenario plays the first copy in the hand, so only those are tried.
        const auto& hand = fight_.piles.hand;
        const std::uint32_t playable = fight_.playableCards().bits;
        const int place = rng.weighted(hand.size(), [&](int i) {
            return (playable >> i & 1U) != 0 &&
                           std::ranges::find(hand, hand[i].def, &Card::def) == hand.begin() + i
                       ? 1
                       : 0;
        });
        return place < 0 ? std::nullopt : std::optional(Step{Step::Kind::Play, hand[place].def});
    }

    bool loops(Scenario& scenario, Rng rng) {
        scenario.steps.clear();
        start(fight_, *content_, scenario.setup(scenario.seed), nullptr);
        for (int plays = 0;
             fight_.outcome == Outcome::Open && fight_.turn <= kTurns && fight_.chainCuts == 0;) {
            const Step step = nextStep(rng).value_or(Step());
            plays = step.kind == Step::Kind::EndTurn ? 0 : plays + (step.kind == Step::Kind::Play ? 1 : 0);
            if (!perform(fight_, scenario.steps.emplace_back(step))) {
                return false;
            }
            if (plays >= kEndlessPlays) {
                return true;
            }
        }
        return fight_.chainCuts > 0;
    }

    std::optional<Finding> attempt(const Set& set) {
        std::optional<Scenario> scenario = heroFor(set);
        for (int order = 0; scenario && order < kOrders; ++order) {
            scenario->enemies = {dummy_};
            scenario->seed = order;
            if (loops(*scenario, Rng(order))) {
                return Finding{*scenario, fight_.chainCuts > 0, fight_.turn};
            }
        }
        return std::nullopt;
    }

    std::shared_ptr<const Content> content_;
    Index dummy_;
    Fight fight_;
};

Json scenarioOf(const Content& content, const Finding& finding, const std::string& about) {
    const Scenario& scenario = finding.scenario;
    Json player{{"hp", scenario.hp}, {"deck", Json::array()}, {"relics", Json::array()}};
    for (const Card card : scenario.deck) {
        player["deck"].push_back(content.cards[card.def].label.id);
    }
    for (const Index relic : scenario.relics) {
        player["relics"].push_back(content.relics[relic].label.id);
    }
    if (scenario.classId) {
        player["classId"] = content.classes[*scenario.classId].label.id;
    }
    if (scenario.factionId) {
        player["factionId"] = content.factions[*scenario.factionId].label.id;
    }
    Json steps = Json::array();
    for (const Step& step : scenario.steps) {
        steps.push_back(
            step.kind == Step::Kind::Play
                ? Json{{"play", content.cards[step.id].label.id}}
                : (step.kind == Step::Kind::Choose ? Json{{"choose", step.picks}} : Json{{"endTurn", true}}));
    }
    return {{"about", about},
            {"content", {{"enemies", Json::array({dummy()})}}},
            {"player", player},
            {"enemies", Json::array({dummy()["id"]})},
            {"seed", std::to_string(scenario.seed)},
            {"steps", steps},
            {"expect", {{"/refused", 0}, {"/turn", finding.turn}}}};
}

} // namespace

std::vector<Loop> findLoops(content::Tables tables, const LoopSearch& search, Progress& progress) {
    tables.put("enemies", dummy()["id"], dummy());
    const auto content = compile(tables);
    Finder all(content);
    const int things = all.things();
    inParallel(
        things + search.tries, search.threads, progress, [&] { return Finder(content); },
        [&](Finder& own, std::int64_t job) {
            const auto first = static_cast<int>(std::min<std::int64_t>(job, things));
            own.consider(first < things ? Set{first} : own.randomSet(Rng(search.seed).fork("set", job)));
            for (int second = first + 1; second < things; ++second) {
                own.consider({first, second});
            }
        },
        [&](Finder& own) { all.found.merge(own.found); });
    std::vector<Loop> loops;
    for (const auto& [set, finding] : all.found) {
        const auto within = [&whole = set](const auto& other) {
            return other.first != whole && std::ranges::includes(whole, other.first);
        };
        if (std::ranges::any_of(all.found, within)) {
            continue;
        }
        Loop& loop = loops.emplace_back(Loop{{}, finding.cutChain, {}});
        for (const int thing : set) {
            loop.ids.push_back(all.labelOf(thing).id);
        }
        loop.scenario = scenarioOf(*content, finding,
                                   (loop.cutChain ? "A cut chain with " : "An endless turn with ") +
                                       join(loop.ids, ", "));
    }
    return loops;
}

} // namespace es::sim
