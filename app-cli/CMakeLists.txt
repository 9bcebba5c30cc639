echospire_library(cli LINKS es_services CLI11::CLI11 PRECOMPILE <nlohmann/json.hpp> <QSqlQuery> <QVariant>)
echospire_program(echospire cli es_cli)

# `bench` plays the tests' content, so that balance edits leave its signature alone.
file(GLOB bench CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/game-content/*.json ${PROJECT_SOURCE_DIR}/tests/fights/*.json)
qt_add_resources(es_cli bench_content PREFIX /bench BASE ${PROJECT_SOURCE_DIR}/tests FILES ${bench})
