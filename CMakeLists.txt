cmake_minimum_required(VERSION 3.25)
project(EchoSpire VERSION 0.1.0 DESCRIPTION "A deck-building roguelike and its design suite" LANGUAGES CXX)

include(CTest)
include(GNUInstallDirs)
include(cmake/Targets.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick Sql Svg Widgets PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)

add_subdirectory(libcore)
add_subdirectory(app-cli)
add_subdirectory(app-game)
