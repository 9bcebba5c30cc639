#include "api/routes.hpp"

namespace es::server {
namespace {

Response health(const Call& call) {
    store::newestVersion(call.db());
    return jsonResponse(
        {{"status", "ok"}, {"redis", call.host.redisState()}, {"version", call.host.library.live().version}});
}

} // namespace

const Routes& apiRoutes() {
    static const Routes all = [] {
        Routes routes{{"GET",
                       "/health",
                       {},
                       "The live version, and the state of Redis; 503 without the database.",
                       health},
                      {"GET", "/openapi.json", {}, "This description.", [](const Call& /*call*/) {
                           return jsonResponse(describeApi(apiRoutes()));
                       }}};
        for (const auto more : {accountRoutes, contentRoutes, playerRoutes, matchRoutes, leaderboardRoutes,
                                telemetryRoutes, simulationRoutes}) {
            routes.append_range(more());
        }
        return routes;
    }();
    return all;
}

} // namespace es::server
