find_package(Boost 1.81 REQUIRED CONFIG)
echospire_library(server LINKS es_services Boost::headers CLI11::CLI11 PRECOMPILE <nlohmann/json.hpp> <QSqlQuery> <QVariant>)
target_compile_definitions(es_server PRIVATE ECHOSPIRE_VERSION="${PROJECT_VERSION}")
echospire_program(echospire-server server es_server)

# The pages bring the game's typeface, since visitors will not have it.
find_file(ECHOSPIRE_SERIF_FONT EBGaramond12-Regular.otf PATHS /usr/share/fonts/opentype/ebgaramond REQUIRED)
set_source_files_properties(${ECHOSPIRE_SERIF_FONT} PROPERTIES QT_RESOURCE_ALIAS serif.otf)
set(icon ${PROJECT_SOURCE_DIR}/installer/echospire-game.svg)
set_source_files_properties(${icon} PROPERTIES QT_RESOURCE_ALIAS icon.svg)
qt_add_resources(es_server web PREFIX /web BASE ${PROJECT_SOURCE_DIR}/resources/web
                 FILES ${PROJECT_SOURCE_DIR}/resources/web/site.css ${ECHOSPIRE_SERIF_FONT} ${icon})
