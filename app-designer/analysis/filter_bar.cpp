#include "analysis/filter_bar.hpp"

#include "services/mode.hpp"
#include "services/telemetry/reports.hpp"
#include "widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateEdit>

namespace es::designer {
namespace {

using Choices = QList<std::pair<QString, QString>>;

/// Before a hash, among the things to compare with.
constexpr QChar kVersionMark = u'#';
constexpr auto kBetweenDays = "between";

QDate todayInUtc() {
    return QDateTime::currentDateTimeUtc().date();
}

QDateEdit* dayEdit(const char* objectName, QDate day) {
    auto* edit = new QDateEdit(day);
    edit->setObjectName(objectName);
    edit->setCalendarPopup(true);
    edit->setDisplayFormat("yyyy-MM-dd");
    return edit;
}

std::string chosenIn(const QComboBox* combo) {
    return combo->currentData().toString().toStdString();
}

template <class Name>
Choices choicesOf(const QString& any, const std::vector<std::string>& ids, const Name& name) {
    Choices choices{{any, ""}};
    for (const std::string& id : ids) {
        choices.append({name(id), qt(id)});
    }
    return choices;
}

} // namespace

FilterBar::FilterBar(Desk& desk)
    : desk_(desk), source_(comboBox("whoPlayed")), mode_(comboBox("modePlayed")),
      version_(comboBox("versionPlayed")), class_(comboBox("classPlayed")),
      faction_(comboBox("factionPlayed")), tier_(comboBox("tierPlayed")), period_(comboBox("period")),
      from_(dayEdit("fromDay", todayInUtc().addMonths(-1))), to_(dayEdit("toDay", todayInUtc())),
      against_(comboBox("compareWith")) {
    refill(period_, {{tr("Any time"), ""},
                     {tr("Last 7 days"), "7"},
                     {tr("Last 30 days"), "30"},
                     {tr("Between…"), kBetweenDays}});
    setLayout(across({captioned(tr("Who"), source_), captioned(tr("Mode"), mode_),
                      captioned(tr("Version"), version_), captioned(tr("Class"), class_),
                      captioned(tr("Faction"), faction_), captioned(tr("Tier"), tier_),
                      captioned(tr("Begun"), period_), captioned(tr("From (UTC)"), from_),
                      captioned(tr("To"), to_), captioned(tr("Compare with"), against_)}));
    layout()->setContentsMargins({});
    const auto showDays = [this] {
        for (const QDateEdit* day : {from_, to_}) {
            day->parentWidget()->setVisible(chosenIn(period_) == kBetweenDays);
        }
    };
    connect(period_, &QComboBox::currentIndexChanged, this, showDays);
    connect(mode_, &QComboBox::currentIndexChanged, this, &FilterBar::adaptToMode);
    for (QComboBox* combo : {source_, mode_, version_, class_, faction_, tier_, period_, against_}) {
        combo->setMinimumContentsLength(4);
        connect(combo, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    }
    for (const QDateEdit* day : {from_, to_}) {
        connect(day, &QDateEdit::dateChanged, this, &FilterBar::changed);
    }
    showDays();
    offer({});
}

void FilterBar::offer(const store::Facets& facets) {
    Choices sources{{tr("Players"), telemetry::kPlayers}, {tr("Bots"), telemetry::kBots}};
    for (const std::string& source : facets.sources) {
        if (source != "player") {
            sources.append({tr("Bot: %1").arg(qt(source)), qt(source)});
        }
    }
    Choices rivals = Choices{{tr("Nothing"), ""}} + sources.mid(1) + sources.first(1);
    refill(source_, sources + Choices{{tr("Players and bots"), telemetry::kEveryone}});

    // The newest version first, and then content that was never published here.
    std::vector<std::string> hashes = facets.snapshots;
    const auto& published = desk_.draft.versions();
    std::ranges::stable_sort(hashes, {}, [&](const std::string& hash) {
        return std::ranges::find(published.rbegin(), published.rend(), hash, &store::SnapshotInfo::hash);
    });
    const Choices versions = choicesOf(tr("All"), hashes, [&](const std::string& hash) {
        return tr("Version %1").arg(qt(services::versionLabel(published, hash)));
    });
    refill(version_, versions);
    for (const auto& [name, hash] : versions.mid(1)) {
        rivals.append({name, kVersionMark + hash});
    }
    refill(against_, rivals);

    refill(tier_, choicesOf(tr("All"), facets.tiers, qt));
    std::vector<std::string> modes = facets.modes;
    std::erase(modes, telemetry::Filter().mode);
    refill(mode_, choicesOf(captionOf(telemetry::Filter().mode), modes, captionOf));
    mode_->parentWidget()->setVisible(!modes.empty());
    if (!modes.empty() && !std::ranges::contains(facets.modes, telemetry::Filter().mode)) {
        mode_->setCurrentIndex(std::max(mode_->currentIndex(), 1));
    }
    facets_ = facets;
    adaptToMode();
}

void FilterBar::adaptToMode() {
    const std::string mode = mode_->currentIndex() > 0 ? chosenIn(mode_) : telemetry::Filter().mode;
    const bool galaxy = mode == nameOf(services::Mode::Galaxy);
    const bool abyss = mode == nameOf(services::Mode::Abyss);
    const auto namedIn = [this](const char* table) {
        return [this, table](const std::string& id) { return desk_.nameOf(table, id); };
    };
    refill(class_,
           choicesOf(tr("All"), facets_.classIds[mode], namedIn(abyss ? "abyss_classes" : "classes")));
    refill(faction_,
           choicesOf(tr("All"), facets_.factionIds[mode], namedIn(galaxy ? "galaxy_sizes" : "factions")));
    recaption(class_, galaxy ? tr("Seat") : tr("Class"));
    recaption(faction_, galaxy ? tr("Size") : tr("Faction"));
    recaption(tier_, galaxy ? tr("Difficulty") : tr("Tier"));
    for (QComboBox* combo : {faction_, tier_}) {
        combo->setEnabled(!abyss);
        combo->setCurrentIndex(abyss ? 0 : combo->currentIndex());
    }
}

void FilterBar::showBots() {
    source_->setCurrentIndex(source_->findData(telemetry::kBots));
}

QList<Cohort> FilterBar::cohorts() const {
    Cohort own{source_->currentText(), {.source = chosenIn(source_)}};
    telemetry::Filter& filter = own.filter;
    if (mode_->currentIndex() > 0) {
        filter.mode = chosenIn(mode_);
    }
    if (version_->currentIndex() > 0) {
        filter.snapshot = chosenIn(version_);
    }
    if (class_->currentIndex() > 0) {
        filter.classIds = {chosenIn(class_)};
    }
    if (faction_->currentIndex() > 0) {
        filter.factionIds = {chosenIn(faction_)};
    }
    if (tier_->currentIndex() > 0) {
        filter.tier = tier_->currentData().toInt();
    }
    if (chosenIn(period_) == kBetweenDays) {
        filter.from = std::min(from_->date(), to_->date()).toString(Qt::ISODate).toStdString();
        filter.to = std::max(from_->date(), to_->date()).toString(Qt::ISODate).toStdString();
    } else if (period_->currentIndex() > 0) {
        filter.from =
            todayInUtc().addDays(1 - period_->currentData().toInt()).toString(Qt::ISODate).toStdString();
    }
    const QString against = against_->currentData().toString();
    if (against.isEmpty()) {
        return {own};
    }
    Cohort other{against_->currentText()};
    if (against.startsWith(kVersionMark)) {
        other.filter = rivalBySnapshot(filter, against.mid(1).toStdString());
        other.name = tr("%1, %2").arg(own.name, other.name.toLower());
        own.name = tr("%1, %2").arg(own.name, filter.snapshot ? version_->currentText().toLower()
                                                              : tr("other versions"));
    } else {
        other.filter = rivalBySource(filter, against.toStdString());
        for (Cohort* side : {&own, &other}) {
            const std::string& leftOut = side->filter.exceptSource;
            if (!leftOut.empty() && telemetry::isAmong(leftOut == telemetry::kPlayers ? "player" : leftOut,
                                                       side->filter.source)) {
                side->name = tr("%1, but not %2").arg(side->name, qt(leftOut));
            }
        }
    }
    return {own, other};
}

} // namespace es::designer
