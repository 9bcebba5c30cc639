#include "services/review.hpp"

#include "abyss/compile/compile.hpp"
#include "abyss/text.hpp"
#include "content/validate.hpp"
#include "content/values.hpp"
#include "galaxy/compile/compile.hpp"
#include "galaxy/text.hpp"
#include "services/mode.hpp"
#include "services/modes.hpp"
#include "spire/text/row_text.hpp"

namespace es::services {
namespace {

std::string textFor(const Review& review, const content::TableSchema& table, const std::string& id) {
    if (const content::Option* parameter = table.row->field("id")->type->option(id)) {
        return parameter->help;
    }
    if (table.name == spire::kScenarios && review.scenarios.contains(id)) {
        const spire::Verdict& verdict = review.scenarios.at(id);
        return verdict.failures.empty() ? "Passes." : "Fails. " + verdict.failures.front();
    }
    return review.shown.rowText(table.name, id);
}

} // namespace

std::string Compiled::rowText(const std::string& table, const std::string& id) const {
    switch (modeOfTable(table)) {
    case Mode::Abyss: return abyss ? abyss::rowText(*abyss, table, id) : "";
    case Mode::Galaxy: return galaxy ? galaxy::rowText(*galaxy, table, id) : "";
    default: return playable ? spire::rowText(*playable, table, id) : "";
    }
}

Compiled compiled(const content::Tables& tables) {
    if (content::Problems problems = content::validateShape(schema(), tables); !problems.empty()) {
        return {std::move(problems)};
    }
    spire::Compiled above = spire::compileShaped(tables);
    const auto below = abyss::compileShaped(tables);
    const auto beyond = galaxy::compileShaped(tables);
    above.problems.append_range(below.problems);
    above.problems.append_range(beyond.problems);
    return above.problems.empty() ? Compiled{{}, above.content, below.content, beyond.content}
                                  : Compiled{std::move(above.problems)};
}

content::Problems Checked::failures() const {
    content::Problems all;
    for (const auto& [id, verdict] : scenarios) {
        for (const std::string& failure : verdict.failures) {
            all.push_back({.table = spire::kScenarios, .row = id, .message = failure});
        }
    }
    return all;
}

Checked check(const content::Tables& tables) {
    Checked checked{compiled(tables)};
    for (const auto& [id, row] : tables.rows(checked.playable ? spire::kScenarios : "")) {
        checked.scenarios.emplace(id, spire::judgeScenario(row, tables, checked.playable));
    }
    return checked;
}

const std::string& Review::textOf(const content::RowKey& row) const {
    static const std::string none;
    const auto found = texts.find(row);
    return found == texts.end() ? none : found->second;
}

Review review(const content::Tables& draft, const content::Tables& published) {
    Review review{check(draft), content::diff(published, draft)};
    review.shown = review.playable ? Compiled(review)
                                   : compiled(content::withStandIns(schema(), draft, review.problems));
    for (const content::TableSchema& table : schema().tables) {
        for (const auto& [id, row] : draft.rows(table.name)) {
            review.texts.emplace(content::RowKey(table.name, id), textFor(review, table, id));
        }
    }
    for (const content::Problem& problem : review.problems) {
        review.texts.erase({problem.table, problem.row});
    }
    return review;
}

} // namespace es::services
