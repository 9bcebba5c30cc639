#include "services/telemetry/query.hpp"

#include "services/telemetry/settings.hpp"
#include "store/telemetry/console.hpp"

#include <set>

namespace es::services {

QueryResult runQuery(const std::string& location, const Query& query, const std::atomic<bool>& cancelled) {
    telemetry::Answer answer =
        query.kusto
            ? kustoClient(location, [&] { return cancelled.load(); })->query(query.text, query.rowLimit)
            : store::runReadOnly(location, query.text, query.rowLimit, cancelled);
    std::set<std::string> taken;
    for (std::string& column : answer.columns) {
        const std::string name = column;
        for (int copy = 2; !taken.insert(column).second; ++copy) {
            column = name + "_" + std::to_string(copy);
        }
    }
    return {{std::move(answer.columns), std::move(answer.rows)}, answer.cut};
}

} // namespace es::services
