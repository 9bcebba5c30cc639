echospire_library(store LINKS es_content es_telemetry Qt6::Sql PRECOMPILE <nlohmann/json.hpp> <QSqlQuery> <QVariant>)
