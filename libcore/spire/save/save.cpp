#include "spire/save/save.hpp"

#include "content/parse.hpp"
#include "spire/save/transfer.hpp"

#include <nlohmann/json.hpp>

namespace es::spire {
namespace {

template <class State>
std::string save(State state, void (*transfer)(Archive, State&)) {
    Json json;
    transfer({json, false}, state);
    return json.dump();
}

template <class State>
void load(State& state, void (*transfer)(Archive, State&), std::string_view text) {
    Json json = content::parseJson(text, {});
    transfer({json, true}, state);
    if (const std::string_view broken = brokenInvariant(state); !broken.empty()) {
        fail("{}", broken);
    }
}

} // namespace

std::string saveRun(const Run& run) {
    return save(run, transferRun);
}

Run loadRun(const Content& content, std::string_view text) {
    Run run;
    run.content = &content;
    load(run, transferRun, text);
    return run;
}

std::string saveFight(const Fight& fight) {
    return save(fight, transferFight);
}

Fight loadFight(const Content& content, const FightSetup& setup, std::string_view text) {
    Fight fight;
    fight.content = &content;
    fight.seed(setup.rng);
    fight.around = setup.around;
    load(fight, transferFight, text);
    return fight;
}

} // namespace es::spire
