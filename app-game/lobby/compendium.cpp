#include "lobby/compendium.hpp"

#include "art/light.hpp"

namespace es::game {
namespace {

using namespace spire;

constexpr int kEntriesOnPage = 10;
enum Section : std::uint8_t { Cards, Relics, Tonics, Enemies, Terms };

CardView enemyCardOf(const Content& content, const EnemyDef& enemy) {
    const QString hp = enemy.minHp == enemy.maxHp
                           ? Compendium::tr("%1 HP.").arg(enemy.maxHp)
                           : Compendium::tr("%1 to %2 HP.").arg(enemy.minHp).arg(enemy.maxHp);
    const QString trait = qt(handlerText(content, enemy.handler, 1, true));
    CardView view = cardViewOf({.look = services::enemyLook(enemy),
                                .frame = art::Frame::Medal,
                                .name = qt(enemy.label.name),
                                .kind = Compendium::tr("Enemy"),
                                .text = (hp + ' ' + trait).trimmed()});
    view.lore = qt(enemy.label.lore);
    for (const MoveDef& move : enemy.moves) {
        view.notes += noteOf(qt(move.label.name), qt(moveText(content, enemy, move)));
    }
    return view;
}

CardView termCardOf(const Label& label, const QColor& colour, const QString& kind, const std::string& text) {
    CardView view = cardViewOf({.look = services::lookOf(label, colour),
                                .frame = art::Frame::Medal,
                                .name = qt(label.name),
                                .kind = kind,
                                .text = qt(text)});
    view.lore = label.lore == text ? QString() : qt(label.lore);
    return view;
}

QList<CardView> termsOf(const Content& content) {
    constexpr std::array<const char*, kCount<Keyword>> kKeywordIcons{
        "dna1", "echo-ripples", "sunrise", "knot", "ghost", "power-lightning", "card-burn", "padlock"};
    QList<CardView> views;
    for (const Keyword keyword : every<Keyword>()) {
        const std::string name = keywordName(keyword);
        views.append(termCardOf({name, name, kKeywordIcons[ordinal(keyword)]}, art::kGold,
                                Compendium::tr("Keyword"), std::string(termOf(keyword).text)));
    }
    for (int status = 0; status < content.statusCount; ++status) {
        const HandlerDef& def = content.handlers[status];
        views.append(termCardOf(def.label, def.harmful ? QColor(240, 105, 122) : QColor(127, 214, 232),
                                Compendium::tr("Status"), handlerText(content, status, std::nullopt, false)));
    }
    for (int construct = 0; construct < std::ssize(content.constructs); ++construct) {
        views.append(termCardOf(content.constructs[construct].label, art::kGold, Compendium::tr("Construct"),
                                constructText(content, construct)));
    }
    return views;
}

} // namespace

QStringList Compendium::sections() {
    return {tr("Cards"), tr("Relics"), tr("Tonics"), tr("Enemies"), tr("Terms")};
}

void Compendium::open(const Content& content) {
    const auto ownerOf = [&](const auto& def) {
        return def.classId ? *def.classId
                           : (def.factionId ? static_cast<int>(content.classes.size() + *def.factionId) : -1);
    };
    all_.clear();
    for (int card = 0; card < std::ssize(content.cards); ++card) {
        all_.append(
            {cardViewOf(content, Card{static_cast<Index>(card)}), Cards, ownerOf(content.cards[card])});
    }
    for (int relic = 0; relic < std::ssize(content.relics); ++relic) {
        all_.append({relicCardOf(content, relic), Relics, ownerOf(content.relics[relic])});
    }
    for (int tonic = 0; tonic < std::ssize(content.tonics); ++tonic) {
        all_.append({tonicCardOf(content, tonic), Tonics});
    }
    for (const EnemyDef& enemy : content.enemies) {
        all_.append({enemyCardOf(content, enemy), Enemies});
    }
    for (const CardView& term : termsOf(content)) {
        all_.append({term, Terms});
    }
    std::ranges::stable_sort(all_, {},
                             [](const Entry& entry) { return std::tie(entry.section, entry.view.name); });

    QList<OptionView> owners;
    const auto add = [&](const auto& def) {
        owners.append({.label = qt(def.label.name),
                       .icon = qt(def.label.icon),
                       .colour = services::lookOf(def.label).colour});
    };
    std::ranges::for_each(content.classes, add);
    std::ranges::for_each(content.factions, add);
    owners_.assign(owners);
    section_ = owner_ = -1;
    search({});
}

void Compendium::pickSection(int section) {
    section_ = section == section_ ? -1 : section;
    owner_ = section_ > Relics ? -1 : owner_;
    turnTo(0);
}

void Compendium::pickOwner(int owner) {
    owner_ = owner == owner_ ? -1 : owner;
    section_ = section_ > Relics ? -1 : section_;
    turnTo(0);
}

void Compendium::search(const QString& words) {
    words_ = words.split(' ', Qt::SkipEmptyParts);
    turnTo(0);
}

void Compendium::turnTo(int page) {
    QList<const CardView*> found;
    for (const Entry& entry : all_) {
        const auto occurs = [&](const QString& word) {
            return entry.view.spoken.contains(word, Qt::CaseInsensitive);
        };
        if ((section_ < 0 || entry.section == section_) && (owner_ < 0 || entry.owner == owner_) &&
            std::ranges::all_of(words_, occurs)) {
            found.append(&entry.view);
        }
    }
    // What is named so comes before what only mentions it.
    std::ranges::stable_partition(found, [phrase = words_.join(' ')](const CardView* view) {
        return view->name.contains(phrase, Qt::CaseInsensitive);
    });
    found_ = static_cast<int>(found.size());
    pages_ = std::max((found_ + kEntriesOnPage - 1) / kEntriesOnPage, 1);
    page_ = std::clamp(page, 0, pages_ - 1);
    QList<CardView> shown;
    for (const CardView* view : found.mid(qsizetype{page_} * kEntriesOnPage, kEntriesOnPage)) {
        shown.append(*view);
    }
    entries_.assign(shown);
    Q_EMIT changed();
}

} // namespace es::game
