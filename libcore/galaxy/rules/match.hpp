// A whole match as one value. Orders wait beside it, and touch it only when a cycle is resolved.
#pragma once

#include "base/fixed_vector.hpp"
#include "galaxy/model/content.hpp"

namespace es::galaxy {

/// A match that lasts this long is a draw.
inline constexpr int kMaxCycles = 1'000;
inline constexpr int kMaxOrders = 500;
inline constexpr int kMaxFleets = 2'000;
inline constexpr int kMaxShips = 99'999;        ///< On a planet, or in a battle's attack.
inline constexpr int kMaxStock = 1'000'000'000; ///< Of gold or research, in hundredths.
inline constexpr int kMostSeconds = 86'400;
inline constexpr int kPatienceCycles = 3;
inline constexpr int kNewsKept = 200;

struct Order {
    OrderKind kind = OrderKind::Send;
    int planet = 0;
    /// Send and Route: a planet, or kNone to end a route. Build: a building. Demolish: a slot. Focus: a
    /// Focus.
    int target = 0;
    /// Send, Hire and gifts: how many. Route: the ships that stay.
    int amount = 0;

    bool operator==(const Order&) const = default;
};
using Orders = std::vector<Order>;

struct Building {
    int def = 0;
    int pending = 0; ///< Cycles until it works.
};

struct Planet {
    int def = 0;
    int x = 0;
    int y = 0;
    int owner = kNone;
    int ships = 0;
    int progress = 0; ///< Towards the next ship, in hundredths.
    Focus focus = Focus::Balanced;
    FixedVector<Building, kMaxSlots> buildings;
    /// Each cycle, all ships but `keep` leave for this planet.
    int route = kNone;
    int keep = 0;
};

struct Fleet {
    int owner = 0;
    int from = 0;
    int to = 0;
    int ships = 0;
    int cycles = 0; ///< Of the whole way.
    int left = 0;   ///< All of them until its first cycle has been resolved.
};

/// After a cycle.
struct Standing {
    int planets = 0;
    int ships = 0;
    int tech = 0;
};

struct Seat {
    std::string name; ///< Empty stands for its faction's.
    int faction = 0;
    int ai = kNone;
};

struct Player : Seat {
    int home = 0;
    int gold = 0;     ///< In hundredths.
    int research = 0; ///< Towards the next level, in hundredths.
    int tech = 0;
    Fate fate = Fate::Alive;
    Orders orders;
    bool ready = false;
    int missed = 0;                ///< Cycles in a row that went by without a word from this person.
    std::vector<Standing> history; ///< From the start.

    [[nodiscard]] bool alive() const { return fate == Fate::Alive; }
    /// The others no longer wait for them.
    [[nodiscard]] bool away() const { return missed >= kPatienceCycles; }
    [[nodiscard]] bool human() const { return ai == kNone; }
};

struct Battle {
    struct Moment {
        int attackers = 0;
        int defenders = 0;
    };

    int planet = 0;
    int attacker = 0;
    int defender = kNone;
    int garrison = 0;               ///< Among the defenders; it falls first.
    int chance = 0;                 ///< The attacker's in each duel, in hundredths of a percent.
    FixedVector<Moment, 33> course; ///< From the start to the end, at even steps.

    [[nodiscard]] const Moment& end() const { return course[course.size() - 1]; }
    [[nodiscard]] bool captured() const { return end().attackers > 0; }
};

struct News {
    int cycle = 0;
    NewsKind kind = NewsKind::Advanced;
    int seat = kNone;
    int other = kNone;
    int planet = kNone;
    int amount = 0;
};

struct Setup {
    Way way = Way::Single;
    int size = 0;
    int seconds = 0; ///< For a cycle; 0 is turn-based.
    std::uint64_t seed = 0;
    std::vector<Seat> seats;
};

struct Match {
    const Content* content = nullptr;
    Way way = Way::Single;
    int size = 0;
    int seconds = 0;
    std::uint64_t seed = 0;
    int cycle = 1; ///< The one that is being planned or, once it is over, was resolved last.
    bool over = false;
    int winner = kNone;
    std::vector<Player> players;
    std::vector<Planet> planets;
    std::vector<Fleet> fleets;
    // Of the last cycle.
    std::vector<Fleet> arrivals;
    std::vector<Battle> battles;
    std::vector<News> news; ///< The latest last.
    /// Between each two planets; it follows from their places.
    std::vector<std::int16_t> distances;

    [[nodiscard]] int seats() const { return static_cast<int>(players.size()); }
    [[nodiscard]] int planetCount() const { return static_cast<int>(planets.size()); }
    [[nodiscard]] bool hasPlanet(int planet) const { return planet >= 0 && planet < planetCount(); }
    [[nodiscard]] const PlanetDef& defOf(int planet) const { return content->planets[planets[planet].def]; }
    [[nodiscard]] int distance(int from, int to) const { return distances[from * planetCount() + to]; }
    /// Nobody's planets have Tech 0.
    [[nodiscard]] int techOf(int seat) const { return seat == kNone ? 0 : players[seat].tech; }
    /// It is its owner's homeworld.
    [[nodiscard]] bool isHome(int planet) const {
        return planets[planet].owner != kNone && players[planets[planet].owner].home == planet;
    }
};

/// Throws an Error for a set-up that the content does not allow.
void checkSetup(const Content& content, const Setup& setup);
/// Checks the set-up, and draws the map from its seed.
Match start(const Content& content, const Setup& setup);
Setup setupOf(const Content& content, const TemplateDef& chosen, Way way);

/// All that this seat may know: it lacks the others' orders and routes, and the seed, which would tell how
/// battles go.
Match viewOf(const Match& match, int seat);

/// Resolves a cycle with whatever orders are there.
void resolve(Match& match);
/// At once. Its planets become nobody's.
void resign(Match& match, int seat);

} // namespace es::galaxy
