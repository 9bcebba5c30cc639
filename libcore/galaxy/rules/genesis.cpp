// A new match. One player's share of the map is drawn, and turned round the middle for the others.
#include "base/error.hpp"
#include "base/rng.hpp"
#include "galaxy/rules/figures.hpp"

namespace es::galaxy {
namespace {

struct Spot {
    std::int64_t x = 0;
    std::int64_t y = 0;

    [[nodiscard]] std::int64_t squareTo(Spot other) const {
        return (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
    }
};

constexpr std::int64_t kUnit = 1'000'000;
/// The cosine and sine of a whole turn divided by 1 to 5.
constexpr auto kTurns =
    std::to_array<Spot>({{kUnit, 0}, {-kUnit, 0}, {-500'000, 866'025}, {0, kUnit}, {309'017, 951'057}});
/// Rounding may move a neighbour a little, which must leave it within a hop.
constexpr int kNearest = 78;
constexpr int kNear = 94;

/// A spot and its images for each other share.
std::vector<Spot> imagesOf(Spot spot, int shares) {
    const Spot turn = kTurns[shares - 1];
    std::vector<Spot> images;
    images.reserve(shares);
    for (Spot fine{spot.x * 1'000, spot.y * 1'000}; std::ssize(images) < shares;) {
        images.push_back({fine.x / 1'000, fine.y / 1'000});
        fine = {(fine.x * turn.x - fine.y * turn.y) / kUnit, (fine.x * turn.y + fine.y * turn.x) / kUnit};
    }
    return images;
}

class Genesis {
public:
    explicit Genesis(Match& match)
        : match_(match), size_(match.content->sizes[match.size]), shares_(std::max(match.seats(), 2)),
          rng_(Rng(match.seed).fork("galaxy")) {
        for (int def = 0; def < std::ssize(match.content->planets); ++def) {
            if (!match.content->isHome(def)) {
                std::vector<int>& pool = pools_[std::to_underlying(match.content->planets[def].rating)];
                pool.insert(pool.begin() + rng_.below(static_cast<int>(pool.size()) + 1), def);
            }
        }
    }

    void draw() {
        const int each = (size_.planets - 1) / shares_;
        Spot home;
        // Screens are wide, so a duel lies across them.
        while (std::abs(home.x) <= 2 * std::abs(home.y)) {
            home = spotAround({}, size_.radius * 88 / 100, size_.radius * 90 / 100);
        }
        settle(imagesOf(home, shares_));
        // What does not divide lies in the middle.
        const int core = size_.planets - each * shares_;
        place(core == 1 ? std::vector<Spot>(1) : imagesOf(spotAround({}, 50, 60), core), Rating::S);
        for (int drawn = 1; drawn < each; ++drawn) {
            const bool neighbour = drawn <= (each > 4 ? 2 : 1);
            place(imagesOf(neighbour ? roomiest(home, kNearest, kNear) : roomiest({}, 0, size_.radius),
                           shares_),
                  neighbour ? std::optional(drawn == 1 ? Rating::C : Rating::B) : std::nullopt);
        }
    }

private:
    Spot spotAround(Spot middle, std::int64_t nearest, std::int64_t furthest) {
        const auto reach = static_cast<int>(furthest);
        for (;;) {
            const int x = rng_.between(-reach, reach);
            const Spot offset{x, rng_.between(-reach, reach)};
            if (const std::int64_t square = offset.squareTo({});
                square >= nearest * nearest && square <= furthest * furthest) {
                return {middle.x + offset.x, middle.y + offset.y};
            }
        }
    }

    /// Of some random spots, the one furthest from all planets and from its own images.
    Spot roomiest(Spot middle, int nearest, int furthest) {
        constexpr int kTries = 24;
        Spot best;
        std::int64_t most = -1;
        for (int tried = 0; tried < kTries; ++tried) {
            const Spot spot = spotAround(middle, nearest, furthest);
            const std::vector<Spot> images = imagesOf(spot, shares_);
            std::int64_t room = spot.squareTo(images[1]);
            for (const Spot image : images) {
                for (const Planet& planet : match_.planets) {
                    room = std::min(room, image.squareTo({planet.x, planet.y}));
                }
            }
            best = room > most ? spot : best;
            most = std::max(most, room);
        }
        return best;
    }

    void add(int def, Spot spot, int owner, int ships) {
        match_.planets.push_back({def, static_cast<int>(spot.x), static_cast<int>(spot.y), owner, ships});
    }

    /// Seats get the shares by lot, so what is left of unfairness favours none of them.
    void settle(std::vector<Spot> homes) {
        for (int seat = 0; seat < match_.seats(); ++seat) {
            Player& player = match_.players[seat];
            std::swap(homes[rng_.below(static_cast<int>(homes.size()))], homes.back());
            player.home = match_.planetCount();
            add(match_.content->factions[player.faction].home, homes.back(), seat,
                match_.content->params.startingShips);
            homes.pop_back();
        }
        place(homes, Rating::A);
    }

    /// Planets of one rating, the wanted one if there are enough of it.
    void place(const std::vector<Spot>& spots, std::optional<Rating> wanted) {
        const auto left = [&](int rating) { return static_cast<int>(pools_[rating].size()); };
        const auto enough = [&](int rating) { return left(rating) >= std::ssize(spots) ? left(rating) : 0; };
        const auto count = static_cast<int>(pools_.size());
        const int rating = wanted && enough(std::to_underlying(*wanted)) > 0 ? std::to_underlying(*wanted)
                                                                             : rng_.weighted(count, enough);
        for (const Spot spot : spots) {
            std::vector<int>& pool = pools_[rating >= 0 ? rating : rng_.weighted(count, left)];
            add(pool.back(), spot, kNone, match_.content->planets[pool.back()].garrison);
            pool.pop_back();
        }
    }

    Match& match_;
    const SizeDef& size_;
    int shares_;
    Rng rng_;
    std::array<std::vector<int>, namesOf(Rating()).size()> pools_;
};

} // namespace

void checkSetup(const Content& content, const Setup& setup) {
    const SizeDef& size = content.sizes.at(setup.size);
    const int fewest = setup.way == Way::Sandbox ? 1 : 2;
    if (std::ssize(setup.seats) < fewest || std::ssize(setup.seats) > size.players) {
        fail("the world size {} is for {} to {} players", size.label.name, fewest, size.players);
    }
    for (const Seat& seat : setup.seats) {
        if (std::ranges::count(setup.seats, seat.faction, &Seat::faction) > 1) {
            fail("two players cannot both be the {}", content.factions.at(seat.faction).label.name);
        }
    }
}

Match start(const Content& content, const Setup& setup) {
    checkSetup(content, setup);
    Match match{&content, setup.way, setup.size, setup.seconds, setup.seed};
    for (const Seat& seat : setup.seats) {
        match.players.emplace_back(seat).gold = 100 * content.params.startingGold;
    }
    Genesis(match).draw();
    measure(match);
    for (int seat = 0; seat < match.seats(); ++seat) {
        match.players[seat].history.push_back(standingOf(match, seat));
    }
    return match;
}

Setup setupOf(const Content& content, const TemplateDef& chosen, Way way) {
    Setup setup{way, chosen.size, chosen.seconds, 0, std::vector<Seat>(1)};
    for (const int ai : chosen.opponents) {
        setup.seats.push_back({"", static_cast<int>(setup.seats.size() % content.factions.size()),
                               way == Way::Quick ? kNone : ai});
    }
    return setup;
}

} // namespace es::galaxy
