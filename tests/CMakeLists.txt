find_package(Qt6 REQUIRED COMPONENTS Test)
find_program(XVFB_RUN xvfb-run)
add_subdirectory(sanitized)
set(CMAKE_AUTOMOC ON)

add_library(test_support STATIC support/api.cpp support/arena.cpp support/fixtures.cpp support/frontier.cpp support/kusto_stand_in.cpp support/servers.cpp
            support/stand_in.cpp support/telemetry.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC es_services Qt6::Test rapidcheck)
target_compile_definitions(test_support PUBLIC ECHOSPIRE_BIN="${PROJECT_BINARY_DIR}/bin")

add_library(test_drivers STATIC support/crowd.cpp support/game_driver.cpp support/designer_driver.cpp
            support/descent_scenes.cpp support/sightseer.cpp)
target_link_libraries(test_drivers PUBLIC test_support es_game es_designer)

# A test's own code is hardly optimised, which halves the time to compile it. What it tests is as users get it.
foreach(kit IN ITEMS support drivers)
  file(CONFIGURE OUTPUT ${kit}_kit.cpp CONTENT "")
  add_library(${kit}_kit STATIC ${CMAKE_CURRENT_BINARY_DIR}/${kit}_kit.cpp)
  target_link_libraries(${kit}_kit PUBLIC test_${kit})
  target_compile_options(${kit}_kit PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)
  target_precompile_headers(${kit}_kit PRIVATE <nlohmann/json.hpp> <fmt/core.h> <QSqlQuery> <QTest>)
endforeach()

# The tests of what is stored. They run on SQLite, and again on PostgreSQL.
set(store_suite descents drafting exchange heroes matches playback publishing session share_code studies telemetry_import telemetry_play
    telemetry_reports)
list(TRANSFORM store_suite PREPEND services.)
list(APPEND store_suite app-server.api app-server.access app-server.umpire store.sharing)

# Each FOLDER/NAME_test.cpp is a program. Tests of an app's windows get a display of their own.
file(GLOB tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS */*_test.cpp)
foreach(source IN LISTS tests)
  cmake_path(GET source STEM name)
  set(kit support_kit)
  set(launcher "")
  if(source MATCHES "^app-(game|designer)/")
    set(kit drivers_kit)
    if(XVFB_RUN)
      # Each looks for a free display from a number of its own, since two that start together might pick the same.
      list(FIND tests ${source} place)
      math(EXPR display "100 + 10 * ${place}")
      set(launcher ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb ${XVFB_RUN} -n ${display} -a -s "-screen 0 1920x1080x24")
    endif()
  endif()
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${kit})
  target_precompile_headers(${name} REUSE_FROM ${kit})
  string(REGEX REPLACE "/(.*)_test.cpp" ".\\1" title ${source})
  # Tests name their files from the project's root.
  add_test(NAME ${title} COMMAND ${launcher} $<TARGET_FILE:${name}> WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${title} PROPERTIES TIMEOUT 1200 ENVIRONMENT "RC_PARAMS=seed=1;QTEST_FUNCTION_TIMEOUT=1200000")
  if(title IN_LIST store_suite)
    add_test(NAME ${title}.postgres COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${title}.postgres PROPERTIES TIMEOUT 1200 ENVIRONMENT "RC_PARAMS=seed=1;ECHOSPIRE_TEST_DATABASE=postgres")
  endif()
  if(source MATCHES "^app-game/")
    # Each draws with OpenGL on every core.
    set_tests_properties(${title} PROPERTIES RESOURCE_LOCK cores)
  endif()
  if(name STREQUAL "fight_test")
    add_test(NAME ${title}.software COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${title}.software PROPERTIES TIMEOUT 1200 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_QUICK_BACKEND=software")
  endif()
endforeach()

# In a new build CTest knows no times, and would leave long tests to run alone at the end.
set_tests_properties(app-designer.editing services.balance app-game.game app-game.monkey app-game.tour PROPERTIES COST 200)

foreach(app IN ITEMS game designer)
  add_executable(${app}_bench app-${app}/${app}_bench.cpp)
  target_link_libraries(${app}_bench PRIVATE test_drivers)
endforeach()
add_dependencies(cli_test echospire echospire-game echospire-designer)

foreach(mode IN ITEMS abyss galaxy)
  add_executable(${mode}_bench ${mode}/${mode}_bench.cpp)
  target_link_libraries(${mode}_bench PRIVATE test_support)
endforeach()

add_executable(server_bench app-server/server_bench.cpp)
target_link_libraries(server_bench PRIVATE test_support)
add_dependencies(analysis_test echospire)
foreach(name IN ITEMS access api cluster galaxy limits names online site sync team tour umpire)
  add_dependencies(${name}_test echospire echospire-server)
endforeach()
add_dependencies(server_bench echospire-server)

add_library(tripwire MODULE survival/tripwire.cpp)
target_link_libraries(tripwire PRIVATE echospire_settings)
add_executable(busy_window survival/busy_window.cpp)
target_link_libraries(busy_window PRIVATE drivers_kit)
target_precompile_headers(busy_window REUSE_FROM drivers_kit)
add_dependencies(crash_test tripwire busy_window echospire echospire-server)

add_subdirectory(fuzz)
target_link_libraries(readers_test PRIVATE fuzz_readers)

add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh ${PROJECT_BINARY_DIR})
