set(CMAKE_AUTOMOC ON)
echospire_library(game LINKS es_services Qt6::Quick Qt6::Network
                  PRECOMPILE <nlohmann/json.hpp> <QQmlEngine> <QQuickItem> <QSqlQuery> <QTimer> <fmt/core.h>)
if(ECHOSPIRE_SOUND)
  find_package(Qt6 REQUIRED COMPONENTS Multimedia GLOBAL)
  target_link_libraries(es_game PUBLIC Qt6::Multimedia)
else()
  target_compile_definitions(es_game PRIVATE ECHOSPIRE_SILENT)
endif()
# The generated type registration includes headers by their file names alone.
target_include_directories(es_game PRIVATE descent fight lobby match run stage)

file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(file IN LISTS qml_files)
  cmake_path(GET file FILENAME name)
  set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
set_source_files_properties(${PROJECT_SOURCE_DIR}/qml/Theme.qml ${PROJECT_SOURCE_DIR}/qml/Attention.qml
                            PROPERTIES QT_QML_SINGLETON_TYPE ON)
# The bindings are small and few; compiling them to C++ would cost build time for nothing.
set_target_properties(es_game PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
qt_add_qml_module(es_game URI EchoSpire VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_PLUGIN DEPENDENCIES QtQuick
                  OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/EchoSpire QML_FILES ${qml_files})
get_target_property(bytecode es_game SOURCES)
list(FILTER bytecode INCLUDE REGEX "_qml\\.cpp$")
set_source_files_properties(${bytecode} PROPERTIES UNITY_GROUP bytecode)

echospire_program(echospire-game game es_game)
