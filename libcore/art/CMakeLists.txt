include(${PROJECT_SOURCE_DIR}/cmake/Icons.cmake)
echospire_library(art LINKS es_base Qt6::Gui Qt6::Svg PRECOMPILE <QPainter> <QPainterPath> <functional>)
target_sources(es_art PRIVATE ${ECHOSPIRE_ICON_SOURCE})
