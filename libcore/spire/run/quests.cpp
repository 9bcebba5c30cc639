// Offering quests, and following their progress.
#include "spire/run/journey.hpp"

namespace es::spire {

int Journey::rollGoal(Index quest) {
    return rng_.between(content.quests[quest].minGoal, content.quests[quest].maxGoal);
}

void Journey::offerQuests() {
    const auto open = [&](Index quest) {
        return !run.pastQuests.contains(quest) && !std::ranges::contains(run.offers, quest, &Offer::id) &&
               holds(content.quests[quest].requirement, run);
    };
    const bool room = !run.setup.tutorial && !run.quests.full() && !run.pastQuests.full();
    for (int left = room ? content.params.questOffers : 0; left > 0; --left) {
        if (const std::optional<Index> quest = content.realms[run.realm].quests.draw(rng_, open)) {
            run.offers.push({.ware = Ware::Quest, .id = *quest, .goal = rollGoal(*quest)});
        }
    }
}

void Journey::startQuest(Index quest, int goal) {
    if (!run.quests.full() && !run.pastQuests.full() && !run.pastQuests.contains(quest)) {
        const int floors = content.quests[quest].floors;
        run.pastQuests.push(quest);
        run.quests.push({quest, goal, 0, floors > 0 ? run.floor + floors : 0});
        emit(sink, {.kind = Event::Kind::QuestStarted, .id = quest, .amount = goal});
    }
}

void Journey::advanceQuests(const RunSignal& signal) {
    // A reward may start another quest, which this signal came too early for.
    for (int i = 0, left = run.quests.size(); left > 0; --left) {
        Quest& quest = run.quests[i];
        const QuestDef& def = content.quests[quest.def];
        if (def.failure && def.failure->on == signal.hook && holds(def.failure->when, run, &signal)) {
            emit(sink, {.kind = Event::Kind::QuestFailed, .id = run.quests.take(i).def});
            continue;
        }
        if (def.on == signal.hook && holds(def.when, run, &signal)) {
            quest.progress = std::clamp(quest.progress + value(def.progress), 0, quest.goal);
        }
        if (quest.progress < quest.goal) {
            ++i;
            continue;
        }
        ++run.questsDone;
        emit(sink, {.kind = Event::Kind::QuestDone, .id = run.quests.take(i).def});
        resolve(def.reward);
    }
}

void Journey::expireQuests() {
    for (int i = run.quests.size() - 1; i >= 0; --i) {
        if (run.quests[i].lastFloor > 0 && run.floor > run.quests[i].lastFloor) {
            emit(sink, {.kind = Event::Kind::QuestFailed, .id = run.quests.take(i).def});
        }
    }
}

} // namespace es::spire
