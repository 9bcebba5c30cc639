#include "api/routes.hpp"

#include "base/text.hpp"
#include "content/json_schema.hpp"
#include "services/online/wire.hpp"

namespace es::server {
namespace {

Json parametersOf(const Route& route) {
    Json parameters = Json::array();
    for (const std::string& part : split(route.path, "/")) {
        if (part.starts_with('{')) {
            parameters.push_back({{"name", part.substr(1, part.size() - 2)},
                                  {"in", "path"},
                                  {"required", true},
                                  {"schema", {{"type", "string"}}}});
        }
    }
    const Json schemas{{"limit",
                        {{"type", "integer"},
                         {"minimum", 1},
                         {"maximum", services::kLongestPage},
                         {"default", store::Page().limit}}},
                       {"offset", {{"type", "integer"}, {"minimum", 0}}},
                       {"day", {{"type", "string"}, {"format", "date"}}},
                       {"known", {{"type", "integer"}, {"minimum", 0}}},
                       {"unlessBegun", {{"type", "boolean"}}},
                       {"deleted", {{"type", "boolean"}}}};
    for (const std::string& name : route.queries) {
        parameters.push_back({{"name", name}, {"in", "query"}, {"schema", schemas.at(name)}});
    }
    return parameters;
}

Json operationOf(const Route& route) {
    Json operation{
        {"summary", route.summary}, {"parameters", parametersOf(route)}, {"security", Json::array()}};
    operation["responses"] = {{std::to_string(route.status), {{"description", reasonOf(route.status)}}},
                              {"default", {{"$ref", "#/components/responses/problem"}}}};
    if (!route.roles.empty()) {
        operation["security"].push_back({{"bearer", Json::array()}});
        operation["x-roles"] = route.roles;
    }
    if (route.body || !route.freeBody.empty()) {
        Json& body = operation["requestBody"] = {
            {"required", true}, {"description", fmt::format("Up to {} bytes.", route.bodyLimit)}};
        body["content"][route.body ? "application/json" : route.freeBody]["schema"] =
            route.body ? content::inlineSchemaOf(*route.body) : Json::object();
    }
    return operation;
}

} // namespace

Json describeApi(const Routes& routes) {
    Json api{{"openapi", "3.1.0"},
             {"info",
              {{"title", "EchoSpire"},
               {"version", "1"},
               {"description", "A SuperAdmin has each role of x-roles."}}}};
    for (const Route& route : routes) {
        api["paths"][kApiPrefix + route.path][lowered(route.method)] = operationOf(route);
    }
    api["components"]["securitySchemes"]["bearer"] = {
        {"type", "http"}, {"scheme", "bearer"}, {"bearerFormat", "JWT"}};
    Json& problem =
        api["components"]["responses"]["problem"] = {{"description", "A refusal or a failure (RFC 9457)."}};
    const Json text{{"type", "string"}};
    problem["content"]["application/problem+json"]["schema"] = {
        {"type", "object"},
        {"properties",
         {{"type", text}, {"title", text}, {"status", {{"type", "integer"}}}, {"detail", text}}}};
    return api;
}

} // namespace es::server
