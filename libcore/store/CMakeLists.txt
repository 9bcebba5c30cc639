find_package(SQLite3 REQUIRED)
echospire_library(store LINKS es_content es_telemetry Qt6::Sql SQLite3::SQLite3 PRECOMPILE <nlohmann/json.hpp> <QSqlQuery> <QVariant>)
