// `scenario`.
#include "commands.hpp"

#include "base/text.hpp"
#include "services/files.hpp"
#include "services/publishing.hpp"
#include "spire/scenario/runner.hpp"

namespace es::cli {
namespace {

bool passes(const content::Tables& tables, const std::string& file, bool json) {
    const spire::ScenarioResult result =
        runScenario(spire::readScenario(services::readFile(file), file, tables));
    // With --json, standard output holds nothing but JSON.
    std::FILE* const report = json ? stderr : stdout;
    if (json) {
        fmt::print("{}\n", result.state.dump());
    }
    if (!json || !result.differences.empty()) {
        fmt::print(report, "{} {}\n", result.differences.empty() ? "ok  " : "FAIL", file);
    }
    for (const std::string& difference : result.differences) {
        fmt::print(report, "     {}\n", difference);
    }
    if (!result.cutIds.empty()) {
        fmt::print(report, "     a chain of triggers was cut: {}\n", join(result.cutIds, ", "));
    }
    return result.differences.empty();
}

} // namespace

int runScenarios(store::Database& db, const std::vector<std::string>& files, const std::string& snapshot,
                 bool json) {
    const content::Tables tables = services::loadContent(db, snapshot);
    std::size_t passed = 0;
    for (const std::string& file : files) {
        try {
            passed += passes(tables, file, json) ? 1 : 0;
        } catch (const Error& error) {
            fmt::print(stderr, "{}\n", error.what());
        }
    }
    if (!json) {
        fmt::print("{} of {} passed.\n", passed, counted(std::ssize(files), "scenario"));
    }
    return passed == files.size() ? kSuccess : kRefused;
}

} // namespace es::cli
