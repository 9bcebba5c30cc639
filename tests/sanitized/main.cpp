// Sweeps the content of a folder: many runs with the invariants, and one for each pair with a save and a load
// at every command. Then a descent with each class.
#include "abyss/bot/bot.hpp"
#include "abyss/compile/compile.hpp"
#include "content/exchange.hpp"
#include "sim/sweep.hpp"
#include "spire/compile/compile.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>

int main(int argc, char** argv) try {
    using namespace es;
    content::Tables tables;
    for (const auto& file : std::filesystem::recursive_directory_iterator(argc > 1 ? argv[1] : ".")) {
        if (file.is_directory()) {
            continue;
        }
        const std::string table = file.path().stem();
        for (auto& [id, row] : content::rowsFromList(Json::parse(std::ifstream(file.path())), {})) {
            tables.put(table, id, std::move(row));
        }
    }
    const auto content = spire::compile(tables);
    std::int64_t faults = 0;
    for (const sim::Sweep& request : {sim::Sweep{.runs = 1'000, .seed = 1},
                                      {.runs = std::ssize(content->pairings), .seed = 1, .thorough = true}}) {
        sim::Progress progress;
        const sim::SweepResult result = sim::sweep(*content, request, progress);
        std::cout << result.runs << " runs, " << result.commands << " commands, " << result.faultCount
                  << " faults\n";
        for (const std::string& fault : result.faults) {
            std::cout << fault << '\n';
        }
        faults += result.faultCount;
    }
    const auto below = abyss::compile(tables);
    const auto descent = std::make_unique<abyss::Descent>();
    for (int classId = 0; classId < std::ssize(below->classes); ++classId) {
        abyss::Events events;
        start(*descent, *below, {1, classId}, &events);
        autoplay(*descent, abyss::Skill::Heuristic, &events, [](const abyss::Events& /*heard*/) {});
        std::cout << descent->heroClass().label.id << " reached depth " << descent->depth << '\n';
    }
    return faults == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
