#include "simulation/study_view.hpp"

#include "lists/report_table.hpp"
#include "services/publishing.hpp"
#include "services/replay.hpp"
#include "widgets.hpp"

namespace es::designer {

std::function<void()> StudyView::opener(const std::string& table, const std::string& id) const {
    return [this, row = content::RowKey(table, id)] { desk.open(row); };
}

std::function<void()> StudyView::watcher(const services::Study& study, const Json& run,
                                         std::optional<int> tier) const {
    if (run.is_null()) {
        return {};
    }
    services::SimulationRequest request = study.request.simulation;
    request.batch.difficulty = tier.value_or(request.batch.difficulty);
    const auto record = [request, hash = study.hash, number = run.get<std::int64_t>()](store::Database& db) {
        const std::optional<content::Tables> tables = services::contentWithHash(db, hash);
        if (!tables) {
            fail("The draft has changed since this batch was played. Simulate it again to watch its runs.");
        }
        return services::recordReplay(*tables, request, number);
    };
    return [this, record] { desk.game.watch(record); };
}

Mark StudyView::markOf(const services::Table& table, std::size_t row) const {
    Mark mark;
    for (const std::string& column : table.columns) {
        if (const QString caption = columnTitle(column); !caption.isEmpty()) {
            mark.tip +=
                (mark.tip.isEmpty() ? "" : "\n") + caption + ": " + cellText(desk, table, row, column);
        }
    }
    if (const auto named = rowNamedBy(desk, table.columns.front(), table.rows[row].front())) {
        mark.open = opener(named->first, named->second);
    }
    return mark;
}

} // namespace es::designer
