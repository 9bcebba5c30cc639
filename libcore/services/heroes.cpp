#include "services/heroes.hpp"

#include "base/text.hpp"
#include "content/problem.hpp"
#include "services/pairings.hpp"
#include "spire/text/names.hpp"

#include <QCoreApplication>
#include <QHash>
#include <QList>
#include <QString>

namespace es::services {
namespace {

struct Record {
    Q_DECLARE_TR_FUNCTIONS(Record)
};

void complete(std::string& value, std::span<const std::string_view> allowed, Rng rng) {
    if (value.empty()) {
        value = allowed[rng.below(static_cast<int>(allowed.size()))];
    } else if (!std::ranges::contains(allowed, value)) {
        fail("{} is no appearance; use one of: {}", content::quote(value),
             join(std::vector<std::string>(allowed.begin(), allowed.end()), ", "));
    }
}

} // namespace

std::string checkedName(const std::string& typed, std::string_view noun, int longest) {
    const QString name = QString::fromStdString(typed).trimmed();
    if (name.toUcs4().size() > longest ||
        std::ranges::any_of(name, [](QChar letter) { return letter.category() == QChar::Other_Control; })) {
        fail("a {}'s name is at most {} characters, on one line", noun, longest);
    }
    return name.toStdString();
}

store::Hero completedHero(store::Hero hero, std::uint64_t seed) {
    if (hero.name = checkedName(hero.name, "hero", kMaxHeroName); hero.name.empty()) {
        hero.name = spire::heroName(Rng(seed).fork("name"));
    }
    complete(hero.portrait, kPortraits, Rng(seed).fork("portrait"));
    complete(hero.colour, kHeroColours, Rng(seed).fork("colour"));
    return hero;
}

store::Hero playableHero(const spire::Content& content, store::Hero hero, std::uint64_t seed) {
    const std::vector<int> pairings = matchingPairings(content, hero.classId, hero.factionId);
    const spire::Pairing& pairing =
        content.pairings[pairings[Rng(seed).fork("hero").below(static_cast<int>(pairings.size()))]];
    hero.classId = content.classes[pairing.classId].label.id;
    hero.factionId = content.factions[pairing.factionId].label.id;
    return completedHero(std::move(hero), seed);
}

store::Hero createHero(store::Database& db, const spire::Content& content, store::Hero hero,
                       std::uint64_t seed) {
    return store::addHero(db, playableHero(content, std::move(hero), seed));
}

std::string newHeroName(const std::string& typed) {
    std::string name = checkedName(typed, "hero", kMaxHeroName);
    if (name.empty()) {
        fail("a hero needs a name");
    }
    return name;
}

void renameHero(store::Database& db, const std::string& id, const std::string& name) {
    store::setHeroName(db, id, newHeroName(name));
}

std::string heroTitle(const spire::Content& content, const store::Hero& hero) {
    const auto nameOf = [](const auto& table, const std::string& id) {
        const std::optional<spire::Index> row = spire::findRow(table, id);
        return row ? table[*row].label.name : id;
    };
    return nameOf(content.factions, hero.factionId) + " " + nameOf(content.classes, hero.classId);
}

std::string recordText(const store::HeroRecord& record) {
    if (record.victories + record.failedEchoes + record.bestScore == 0) {
        return Record::tr("No run finished yet").toStdString();
    }
    return QStringList{record.victories == 1 ? Record::tr("1 victory")
                                             : Record::tr("%1 victories").arg(record.victories),
                       record.failedEchoes == 1 ? Record::tr("1 failed echo")
                                                : Record::tr("%1 failed echoes").arg(record.failedEchoes),
                       Record::tr("best score %1").arg(record.bestScore)}
        .join(" · ")
        .toStdString();
}

std::string verdictText(const store::SavedRun& run) {
    const std::optional<spire::Outcome> outcome = spire::parseTerm<spire::Outcome>(run.progress.outcome);
    const bool tutorial = run.kind == "tutorial";
    if (tutorial && outcome == spire::Outcome::Abandoned) {
        return Record::tr("Tutorial skipped").toStdString();
    }
    const std::array outcomes{Record::tr("In progress"), Record::tr("Victory"), Record::tr("Failed echo"),
                              Record::tr("Abandoned")};
    const QHash<QString, QString> kinds{{"daily", Record::tr("daily")},
                                        {"shared", Record::tr("shared")},
                                        {"tutorial", Record::tr("tutorial")}};
    QStringList parts{outcome ? outcomes[spire::ordinal(*outcome)]
                              : QString::fromStdString(run.progress.outcome),
                      kinds.value(QString::fromStdString(run.kind)),
                      run.difficulty > 0 ? Record::tr("tier %1").arg(run.difficulty) : QString(),
                      tutorial ? QString() : Record::tr("score %1").arg(run.progress.score)};
    parts.removeAll(QString());
    return parts.join(" · ").toStdString();
}

} // namespace es::services
