// The steps of a cycle, in their one order.
#include "base/rng.hpp"
#include "galaxy/rules/figures.hpp"
#include "galaxy/rules/orders.hpp"

#include <ranges>

namespace es::galaxy {
namespace {

class Cycle {
public:
    explicit Cycle(Match& match) : match_(match), rng_(Rng(match.seed).fork("cycle", match.cycle)) {}

    void resolve() {
        commitOrders();
        completeBuildings();
        produceGold();
        produceShips();
        produceResearch();
        advanceTech();
        moveFleets();
        fight(landFleets());
        eliminate();
        judge();
        publishNews();
        advance();
    }

    void resign(int seat) {
        remove(seat, Fate::Resigned, kNone);
        judge();
        publishNews();
    }

private:
    void note(NewsKind kind, int seat, int other = kNone, int planet = kNone, int amount = 0) {
        fresh_.push_back({match_.cycle, kind, seat, other, planet, amount});
    }

    /// Calls `visit(planet, owner, yield)` for each planet that has an owner.
    template <class Visit>
    void eachOwned(const Visit& visit) {
        for (int place = 0; place < match_.planetCount(); ++place) {
            if (Planet& planet = match_.planets[place]; planet.owner != kNone) {
                visit(planet, match_.players[planet.owner], yieldOf(match_, place));
            }
        }
    }

    /// Each seat's orders touch only what is its own, so no seat gains by coming first.
    void commitOrders() {
        for (int seat = 0; seat < match_.seats(); ++seat) {
            Player& player = match_.players[seat];
            const bool silent = !std::exchange(player.ready, false) && player.orders.empty();
            player.missed = silent && player.human() ? std::min(player.missed + 1, kPatienceCycles) : 0;
            for (const Order& order : std::exchange(player.orders, {})) {
                carryOut(match_, seat, order);
            }
        }
        for (int place = 0; place < match_.planetCount(); ++place) {
            if (const Planet& planet = match_.planets[place];
                planet.route != kNone && planet.owner != kNone) {
                carryOut(match_, planet.owner,
                         {OrderKind::Send, place, planet.route, planet.ships - planet.keep});
            }
        }
    }

    void completeBuildings() {
        for (Planet& planet : match_.planets) {
            for (Building& building : planet.buildings) {
                building.pending = std::max(building.pending - 1, 0);
            }
        }
    }

    void produceGold() {
        eachOwned([](Planet& /*planet*/, Player& owner, const Yield& yield) {
            owner.gold = std::min(owner.gold + yield.gold, kMaxStock);
        });
    }

    void produceShips() {
        eachOwned([](Planet& planet, Player& /*owner*/, const Yield& yield) {
            planet.progress += yield.ships;
            planet.ships = std::min(planet.ships + planet.progress / 100, kMaxShips);
            planet.progress %= 100;
        });
    }

    void produceResearch() {
        eachOwned([](Planet& /*planet*/, Player& owner, const Yield& yield) {
            owner.research = std::min(owner.research + yield.research, kMaxStock);
        });
    }

    void advanceTech() {
        for (int seat = 0; seat < match_.seats(); ++seat) {
            Player& player = match_.players[seat];
            while (player.tech < match_.content->params.maxTech &&
                   player.research >= techCost(match_, player.tech)) {
                player.research -= techCost(match_, player.tech++);
                note(NewsKind::Advanced, seat, kNone, kNone, player.tech);
            }
        }
    }

    void moveFleets() {
        for (Fleet& fleet : match_.fleets) {
            --fleet.left;
        }
    }

    /// Reinforcements land at once. Returns the attacks, one for each player and planet, in a random order.
    std::vector<Fleet> landFleets() {
        const auto there = [](const Fleet& fleet) { return fleet.left <= 0; };
        match_.arrivals.assign_range(match_.fleets | std::views::filter(there));
        std::erase_if(match_.fleets, there);
        std::vector<Fleet> attacks;
        for (const Fleet& fleet : match_.arrivals) {
            const auto same = std::ranges::find_if(attacks, [&](const Fleet& other) {
                return other.owner == fleet.owner && other.to == fleet.to;
            });
            if (Planet& planet = match_.planets[fleet.to]; planet.owner == fleet.owner) {
                planet.ships = std::min(planet.ships + fleet.ships, kMaxShips);
            } else if (same != attacks.end()) {
                same->ships = std::min(same->ships + fleet.ships, kMaxShips);
            } else {
                attacks.insert(attacks.begin() + rng_.below(static_cast<int>(attacks.size()) + 1), fleet);
            }
        }
        return attacks;
    }

    void fight(const std::vector<Fleet>& attacks) {
        match_.battles.clear();
        for (const Fleet& attack : attacks) {
            Planet& planet = match_.planets[attack.to];
            const Battle& battle = match_.battles.emplace_back(duel(attack));
            note(battle.captured() ? NewsKind::Captured : NewsKind::Repelled, attack.owner, planet.owner,
                 attack.to, attack.ships);
            if (battle.captured()) {
                handOver(planet, attack.owner);
            }
            planet.ships =
                battle.captured() ? battle.end().attackers : std::min(planet.ships, battle.end().defenders);
        }
    }

    /// One ship against one, until a side has none.
    Battle duel(const Fleet& attack) {
        const Planet& planet = match_.planets[attack.to];
        const Chance chance =
            duelChance(match_.content->params, match_.techOf(attack.owner), match_.techOf(planet.owner));
        Battle battle{attack.to, attack.owner, planet.owner, garrisonOf(match_, attack.to),
                      chance.wins * 10'000 / chance.outOf};
        Battle::Moment now{attack.ships, planet.ships + battle.garrison};
        const int stride = (now.attackers + now.defenders) / (decltype(battle.course)::kCapacity - 1) + 1;
        battle.course.push(now);
        while (now.attackers > 0 && now.defenders > 0) {
            for (int fought = 0; fought < stride && now.attackers > 0 && now.defenders > 0; ++fought) {
                --(rng_.below(chance.outOf) < chance.wins ? now.defenders : now.attackers);
            }
            battle.course.push(now);
        }
        return battle;
    }

    /// Its buildings stay.
    static void handOver(Planet& planet, int owner) {
        planet.owner = owner;
        planet.progress = planet.keep = 0;
        planet.focus = Focus::Balanced;
        planet.route = kNone;
    }

    void eliminate() {
        // All are found first, since one who falls now may have taken another's home in the same cycle.
        std::vector<std::pair<int, int>> fallen;
        for (int seat = 0; seat < match_.seats(); ++seat) {
            if (const int holder = match_.planets[match_.players[seat].home].owner;
                match_.players[seat].alive() && holder != seat) {
                fallen.emplace_back(seat, holder);
            }
        }
        if (fallen.size() > 1 &&
            std::ssize(fallen) == std::ranges::count_if(match_.players, &Player::alive)) {
            spareTheStrongest(fallen);
        }
        for (const auto& [seat, conqueror] : fallen) {
            remove(seat, Fate::Conquered, conqueror);
        }
    }

    /// When the last homeworlds fall together, most planets win, and then most ships.
    void spareTheStrongest(std::vector<std::pair<int, int>>& fallen) const {
        const auto strength = [&](const std::pair<int, int>& one) {
            const Standing standing = standingOf(match_, one.first);
            return std::pair(standing.planets, standing.ships);
        };
        const auto best = std::ranges::max_element(fallen, {}, strength);
        if (std::ranges::count(fallen, strength(*best), strength) == 1) {
            fallen.erase(best);
        }
    }

    void remove(int seat, Fate fate, int conqueror) {
        Player& player = match_.players[seat];
        player.fate = fate;
        player.orders.clear();
        for (Planet& planet : match_.planets) {
            if (planet.owner == seat) {
                handOver(planet, kNone);
            }
        }
        std::erase_if(match_.fleets, [&](const Fleet& fleet) { return fleet.owner == seat; });
        note(fate == Fate::Resigned ? NewsKind::Resigned : NewsKind::Conquered, seat, conqueror, player.home);
    }

    void judge() {
        const auto living = std::ranges::count_if(match_.players, &Player::alive);
        // Alone in a sandbox, one has nobody to beat.
        const bool won = living == 1 && match_.seats() > 1;
        match_.over = won || living == 0 || match_.cycle >= kMaxCycles;
        if (won) {
            match_.winner = static_cast<int>(std::ranges::find_if(match_.players, &Player::alive) -
                                             match_.players.begin());
        }
        if (match_.over) {
            note(won ? NewsKind::Won : NewsKind::Drawn, match_.winner);
        }
    }

    void publishNews() {
        std::vector<News>& news = match_.news;
        news.append_range(fresh_);
        news.erase(news.begin(), news.end() - std::min<std::ptrdiff_t>(std::ssize(news), kNewsKept));
    }

    /// Saving, which comes with it, is the caller's.
    void advance() {
        for (int seat = 0; seat < match_.seats(); ++seat) {
            match_.players[seat].history.push_back(standingOf(match_, seat));
        }
        match_.cycle += match_.over ? 0 : 1;
    }

    Match& match_;
    Rng rng_;
    std::vector<News> fresh_;
};

} // namespace

void resolve(Match& match) {
    if (!match.over) {
        Cycle(match).resolve();
    }
}

void resign(Match& match, int seat) {
    if (!match.over && match.players[seat].alive()) {
        Cycle(match).resign(seat);
    }
}

} // namespace es::galaxy
