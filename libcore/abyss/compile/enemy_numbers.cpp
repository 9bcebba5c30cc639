// The numbers of enemies and bosses, and of each kind of move.
#include "abyss/compile/numbers.hpp"

namespace es::abyss {

const Numbers<Kind>& kindNumbers() {
    static const Numbers<Kind> numbers{
        {"hp", &Kind::hp, 1, 10'000'000, "On the first depth; for a boss, in its own lair."},
        {"attack", &Kind::attack, 1, 100'000, "ATK, likewise."},
        {"defence", &Kind::defence, 0, 1'000, "DEF, likewise."},
        {"speed", &Kind::speed, 0, 600, "Pixels a second. A tile is 32."},
        {"radius", &Kind::radius, 8, 30, "Of its body, in pixels."},
        {"xp", &Kind::xp, 0, 100'000, "What killing it gives. One that was summoned gives nothing."},
    };
    return numbers;
}

const Numbers<Move>& moveNumbers() {
    static const Numbers<Move> numbers{
        {"everyMs", &Move::every, 200, 120'000, "From the start of one use to the next, at the soonest."},
        {"windupMs", &Move::windup, 0, 5'000,
         "The warning. Without one, it keeps its own time beside the other moves."},
        {"recoveryMs", &Move::recovery, 0, 10'000, "How long the enemy stands open afterwards."},
        {"range", &Move::range, 1, 1'200,
         "It is used on a hero in sight whose rim is this near to the enemy's."},
        {"damagePercent", &Move::damage, 0, 2'000, "Of ATK."},
        {"poisons", &Move::poisons, 0, 1, "A hit poisons the hero."},
    };
    return numbers;
}

const MoveInfo& moveInfo(MoveKind kind) {
    static const auto all = [] {
        using Own = Number<Move>;
        const Own count{"count", &Move::count, 1, 64, "How many."};
        const Own speed{"speed", &Move::speed, 20, 900, "Pixels a second."};
        const Own radius{"radius", &Move::reach, 1, 1'000, "How far it reaches."};
        const Own life{"lifeMs", &Move::life, 100, 30'000, "How long it lasts."};
        const Own homing{
            "homingMrad", &Move::turn, 0, 20'000,
            "How fast a shot turns, in thousandths of a radian a second. A swing shatters one that turns."};
        const Own delay{"delayMs", &Move::delay, 100, 10'000, "From the warning to the hit."};
        const Own gaps{"gapMs", &Move::delay, 17, 10'000, "From one to the next."};
        const Own scatter{"scatter", &Move::scatter, 0, 600,
                          "The first goes at the hero, and the others up to this far away."};
        const Numbers<Move> falling{
            count,
            radius,
            delay,
            scatter,
            {"poolMs", &Move::life, 0, 30'000, "How long the pool that it leaves lasts."},
            {"slowPercent", &Move::slow, 0, 90, "How much the pool slows."},
            {"tickMs", &Move::pulse, 0, 5'000, "How often the pool burns, for a quarter of the damage."}};
        return std::to_array<MoveInfo>({
            {"A swing at what is in front.", {radius, {"arcDegrees", &Move::arc, 10, 360, "Its width."}}},
            {"A rush along a line.", {speed, {"length", &Move::reach, 1, 1'000, "How far."}}},
            {"A blow all round.",
             {radius, {"fatal", &Move::fatal, 0, 1, "It destroys the enemy itself, unless that is a boss."}}},
            {"Shots in a fan.",
             {count,
              speed,
              life,
              homing,
              {"spreadDegrees", &Move::arc, 0, 360, "From the first shot to the last."},
              {"pierces", &Move::pierces, 0, 6, "The bodies that a shot passes through."}}},
            {"Shots in turn, along a widening spiral.", {count, speed, life, homing, gaps}},
            {"Gobs that are thrown in an arc.", falling},
            {"Marks on the floor that go off.", falling},
            {"Rings that spread, each with a gap.",
             {count,
              speed,
              radius,
              gaps,
              {"gapMrad", &Move::arc, 0, 6'000, "The safe gap, in thousandths of a radian."}}},
            {"Beams that turn round the enemy.",
             {count,
              delay,
              life,
              {"longestMs", &Move::longestLife, 0, 30'000, "They last a random time up to this."},
              {"length", &Move::reach, 1, 2'000, "Of a beam; walls stop it."},
              {"width", &Move::width, 1, 100, "Of a beam."},
              {"turnMrad", &Move::turn, 0, 10'000, "In thousandths of a radian a second."}}},
            {"Wells that pull, and then collapse.",
             {count,
              radius,
              life,
              scatter,
              {"pull", &Move::speed, 0, 900,
               "Pixels a second at its middle, fading to nothing at three times its radius."}}},
            {"Calls other enemies.", {count}},
            {"Heals the others near it by the move's share of their HP.", {radius}},
            {"Appears somewhere else near the hero.", {radius}},
        });
    }();
    static_assert(std::tuple_size_v<decltype(all)> == kNames<MoveKind>.size());
    return all[std::to_underlying(kind)];
}

} // namespace es::abyss
