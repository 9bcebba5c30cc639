echospire_library(services LINKS es_sim es_store es_net es_art Qt6::Core PRECOMPILE <nlohmann/json.hpp> <QSqlQuery> <QVariant>)

file(GLOB_RECURSE shipped CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/content/*.json)
qt_add_resources(es_services shipped_content PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shipped})
