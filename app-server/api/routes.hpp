// The REST API.
#pragma once

#include "content/fields.hpp"
#include "route.hpp"
#include "services/hosting/accounts.hpp"

namespace es::server {

inline constexpr const char* kApiPrefix = "/api/v1";

/// The first that fits a request is taken.
const Routes& apiRoutes();

Routes accountRoutes();
Routes contentRoutes();
Routes playerRoutes();
Routes matchRoutes();
Routes leaderboardRoutes();
Routes telemetryRoutes();
Routes simulationRoutes();

/// OpenAPI 3.1.
Json describeApi(const Routes& routes);

/// For routes that take any token.
inline std::vector<std::string_view> everyRole() {
    return {std::from_range, services::kRoles};
}

/// A list of `make(item)`, also when there are none.
template <class Items, class Make>
Json listOf(const Items& items, const Make& make) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(make(item));
    }
    return list;
}

/// For a seed or a version.
inline content::TypePtr numberOrText() {
    return content::either(content::integer(0, INT_MAX), content::line());
}

using content::oneOf;

} // namespace es::server
