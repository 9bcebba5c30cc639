#include "abyss/save/save.hpp"

#include "abyss/rules/figures.hpp"
#include "content/archive.hpp"

#include <memory>

namespace es::abyss {

using Archive = content::Archive<Content>;

template <class Term>
void layOut(Archive& archive, ByTerm<Term>& numbers) {
    for (std::size_t term = 0; term < numbers.values.size(); ++term) {
        if (archive.reading || numbers.values[term] != 0) {
            archive(kNames<Term>[term], numbers.values[term]);
        }
    }
}

template <std::size_t Size>
void layOut(Archive& archive, std::array<int, Size>& numbers) {
    for (std::size_t place = 0; place < Size; ++place) {
        if (archive.reading || numbers[place] != 0) {
            archive(std::to_string(place), numbers[place]);
        }
    }
}

/// A number for each row of a table.
template <class Def>
struct ByRow {
    std::span<int> numbers;
    const std::vector<Def>& rows;
    int most;
};

template <class Def>
void layOut(Archive& archive, ByRow<Def>& each) {
    for (std::size_t row = 0; row < each.rows.size(); ++row) {
        if (archive.reading || each.numbers[row] != 0) {
            archive(each.rows[row].label.id, each.numbers[row]);
            archive.expect(each.numbers[row] >= 0 && each.numbers[row] <= each.most);
        }
    }
}

void layOut(Archive& archive, Vec& vec) {
    archive("x", vec.x);
    archive("y", vec.y);
    archive.expect(within(vec, {}, 100'000));
}

void layOut(Archive& archive, Tile& tile) {
    archive("x", tile.x);
    archive("y", tile.y);
    archive.expect(tile.onMap());
}

void layOut(Archive& archive, Room& room) {
    archive("x", room.x);
    archive("y", room.y);
    archive("width", room.width);
    archive("height", room.height);
    archive.expect(Tile{room.x, room.y}.onMap() && Tile{room.x + room.width, room.y + room.height}.onMap());
}

void layOut(Archive& archive, Shape& shape) {
    archive("at", shape.at);
    archive("way", shape.way);
    archive("reach", shape.reach);
    archive("arc", shape.arc);
    archive("width", shape.width);
    archive.expect(shape.reach >= 0 && shape.reach <= 10'000);
}

void layOut(Archive& archive, Ailment& ailment) {
    archive("damage", ailment.damage);
    archive("left", ailment.left);
    archive("phase", ailment.phase);
    archive("owed", ailment.owed);
    archive.expect(ailment.damage >= 0);
}

void layOut(Archive& archive, Input& input) {
    archive("attack", input.attack);
    archive("dodge", input.dodge);
    archive("ability", input.ability);
}

void layOut(Archive& archive, Record& record) {
    archive("ticks", record.ticks);
    archive("kills", record.kills);
    archive("bossesSlain", record.bossesSlain);
    archive("bestStreak", record.bestStreak);
    archive("damageDealt", record.damageDealt);
    archive("hpLost", record.hpLost);
}

void layOut(Archive& archive, Prop& prop) {
    archive("kind", prop.kind);
    archive("at", prop.at);
    archive("index", prop.index);
    archive("used", prop.used);
}

void layOut(Archive& archive, Hero& hero) {
    archive("at", hero.at);
    archive("velocity", hero.velocity);
    archive("facing", hero.facing);
    archive("knock", hero.knock);
    archive("rush", hero.rush);
    archive("hp", hero.hp);
    archive("baseHp", hero.baseHp);
    archive("level", hero.level);
    archive("xp", hero.xp);
    archive("timers", hero.timers);
    archive("slow", hero.slow);
    archive("poison", hero.poison);
    archive("comboStep", hero.comboStep);
    archive("held", hero.held);
    archive("critCharges", hero.critCharges);
    archive("momentum", hero.momentum);
    archive("bloodthirst", hero.bloodthirst);
    archive("strikes", hero.strikes);
    archive("flourishes", hero.flourishes);
    archive("lunges", hero.lunges);
    archive("timely", hero.timely);
    archive("parried", hero.parried);
    archive("perfected", hero.perfected);
    archive("charged", hero.charged);
    archive("revived", hero.revived);
    archive.row("poisoner", hero.poisoner, archive.content.kinds, true);
    ByRow<Boon> boons{hero.tiers, archive.content.boons, kTiers};
    archive("boons", boons);
    archive.list("relics", hero.relics,
                 [](Archive& inner, int& relic) { inner.row("id", relic, inner.content.relics); });
    archive.expect(hero.level >= 1 && hero.level <= 9'999 && hero.slow >= 0 && hero.slow <= 1);
    hero.was = hero.at;
}

void layOut(Archive& archive, Enemy& enemy) {
    archive("uid", enemy.uid);
    archive("at", enemy.at);
    archive("facing", enemy.facing);
    archive("knock", enemy.knock);
    archive("target", enemy.target);
    archive("attack", enemy.attack);
    archive("hp", enemy.hp);
    archive("maxHp", enemy.maxHp);
    archive("ward", enemy.ward);
    archive("defence", enemy.defence);
    archive("xp", enemy.xp);
    archive("stance", enemy.stance);
    archive("affix", enemy.affix);
    archive("phase", enemy.phase);
    archive("move", enemy.move);
    archive("step", enemy.step);
    archive("side", enemy.side);
    archive("bashedBy", enemy.bashedBy);
    archive("sees", enemy.sees);
    archive("timers", enemy.timers);
    archive("cooldowns", enemy.cooldowns);
    archive("burn", enemy.burn);
    archive("poison", enemy.poison);
    archive("bleed", enemy.bleed);
    archive.row("kind", enemy.kind, archive.content.kinds);
    archive.expect(enemy.attack >= 0);
    enemy.radius = archive.content.kinds[enemy.kind].radius;
    enemy.was = enemy.at;
}

void layOut(Archive& archive, Shot& shot) {
    archive("kind", shot.kind);
    archive("element", shot.element);
    archive("at", shot.at);
    archive("way", shot.way);
    archive("speed", shot.speed);
    archive("radius", shot.radius);
    archive("damage", shot.damage);
    archive("turn", shot.turn);
    archive("life", shot.life);
    archive("pierces", shot.pierces);
    archive("poisons", shot.poisons);
    archive("age", shot.age);
    archive("struck", shot.struck);
    archive.row("source", shot.source, archive.content.kinds, true);
    archive.expect(shot.damage >= 0);
    shot.was = shot.at;
}

void layOut(Archive& archive, Hazard& hazard) {
    archive("kind", hazard.kind);
    archive("element", hazard.element);
    archive("damage", hazard.damage);
    archive("shape", hazard.shape);
    archive("delay", hazard.delay);
    archive("life", hazard.life);
    archive("speed", hazard.speed);
    archive("slow", hazard.slow);
    archive("pulse", hazard.pulse);
    archive("owner", hazard.owner);
    archive("span", hazard.span);
    archive("from", hazard.from);
    archive("poisons", hazard.poisons);
    archive("spent", hazard.spent);
    archive("age", hazard.age);
    archive.row("source", hazard.source, archive.content.kinds, true);
    archive.expect(hazard.damage >= 0 && hazard.slow >= 0 && hazard.slow <= 1);
    const bool round = hazard.kind != HazardKind::Laser && hazard.kind != HazardKind::Ring;
    hazard.shape.kind =
        round ? Shape::Kind::Cone : (hazard.kind == HazardKind::Ring ? Shape::Kind::Ring : Shape::Kind::Lane);
}

void layOut(Archive& archive, Floor& floor) {
    archive("vault", floor.vault);
    archive("secret", floor.secret);
    archive("secretHp", floor.secretHp);
    archive.list("rooms", floor.rooms);
    // Row by row: # is rock, . is floor, and o is floor that has been seen.
    std::string tiles(kTiles, '#');
    for (int tile = 0; tile < kTiles; ++tile) {
        tiles[tile] = floor.seen[tile] ? 'o' : (floor.open[tile] ? '.' : '#');
    }
    archive("tiles", tiles);
    archive.expect(tiles.size() == kTiles && !floor.rooms.empty());
    for (int tile = 0; tile < kTiles; ++tile) {
        floor.open[tile] = tiles[tile] != '#';
        floor.seen[tile] = tiles[tile] == 'o';
    }
}

void layOut(Archive& archive, Descent& descent) {
    archive("outcome", descent.outcome);
    archive("conquered", descent.conquered);
    archive("depth", descent.depth);
    archive("inLair", descent.inLair);
    archive("hitStop", descent.hitStop);
    archive("streak", descent.streak);
    archive("lastUid", descent.lastUid);
    archive("last", descent.last);
    archive("record", descent.record);
    archive("owedBoons", descent.owedBoons);
    archive("lockout", descent.lockout);
    archive("hero", descent.hero);
    archive("floor", descent.floor);
    auto drawn = static_cast<std::int64_t>(descent.chance.position());
    archive("seed", descent.setup.seed);
    archive("drawn", drawn);
    archive.expect(descent.depth >= 1 && descent.depth <= kMaxDepth);
    descent.chance = chanceOf(descent.setup.seed);
    descent.chance.seek(static_cast<std::uint64_t>(drawn));
    archive.row("classId", descent.setup.classId, archive.content.classes);
    archive.row("killedBy", descent.killedBy, archive.content.kinds, true);
    ByRow<Kind> tolls{descent.tolls, archive.content.kinds, INT32_MAX};
    archive("tolls", tolls);
    archive.list("offers", descent.offers, [&](Archive& inner, int& boon) {
        inner.row("id", boon, inner.content.boons);
        inner.expect(descent.hero.tiers[boon] < kTiers);
    });
    archive.list("props", descent.props);
    archive.list("enemies", descent.enemies);
    archive.list("hazards", descent.hazards);
    archive.list("shots", descent.shots);
}

std::string saveDescent(const Descent& descent) {
    Json save{{"version", kSaveVersion}};
    Archive archive(*descent.content, save, false);
    layOut(archive, *std::make_unique<Descent>(descent));
    return save.dump();
}

void loadDescent(Descent& descent, const Content& content, std::string_view text) {
    Json save = Json::parse(text, nullptr, false);
    content::requireSaveVersion(save, kSaveVersion, "descent");
    std::construct_at(&descent)->content = &content;
    Archive archive(content, save, true);
    layOut(archive, descent);
    descent.hero.stats = statsOf(descent);
    if (const std::string broken = brokenInvariant(descent); !broken.empty()) {
        fail("{}", broken);
    }
}

} // namespace es::abyss
