# Fetches the pinned icon set and turns it into the Qt resource source ECHOSPIRE_ICON_SOURCE.

set(ECHOSPIRE_ICONS_JSON "" CACHE FILEPATH "A local icons.json of @iconify-json/game-icons 1.2.4, for offline builds")

set(icon_folder ${PROJECT_BINARY_DIR}/icons)
set(icon_archive ${icon_folder}/iconify-json-game-icons-1.2.4.tgz)
set(icon_json ${icon_folder}/package/icons.json)
file(MAKE_DIRECTORY ${icon_folder})

if(ECHOSPIRE_ICONS_JSON)
  set(icon_json ${ECHOSPIRE_ICONS_JSON})
elseif(NOT EXISTS ${icon_json})
  find_program(NODE node REQUIRED)
  find_program(NPM npm REQUIRED)
  execute_process(COMMAND ${NODE} --print process.versions.node OUTPUT_VARIABLE node_version
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(node_version VERSION_LESS 26)
    message(FATAL_ERROR "Node.js 26 or later is needed to fetch the icon set, and ${NODE} is ${node_version}.")
  endif()
  message(STATUS "Fetching the icon set with npm")
  execute_process(COMMAND ${NPM} pack --silent --prefer-offline @iconify-json/game-icons@1.2.4
                  WORKING_DIRECTORY ${icon_folder} OUTPUT_QUIET RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "npm could not fetch the icon set. Offline, set ECHOSPIRE_ICONS_JSON to a local copy.")
  endif()
  file(SHA256 ${icon_archive} checksum)
  if(NOT checksum STREQUAL "f5758efb34d91c4f50b941f355f16ee73938625e5996fabc25171288404460a4")
    message(FATAL_ERROR "${icon_archive} is not the pinned icon set: its SHA-256 is ${checksum}")
  endif()
  file(ARCHIVE_EXTRACT INPUT ${icon_archive} DESTINATION ${icon_folder} PATTERNS package/icons.json)
endif()

add_executable(split_icons ${PROJECT_SOURCE_DIR}/tools/split_icons.cpp)
target_link_libraries(split_icons PRIVATE echospire_settings nlohmann_json::nlohmann_json)

# Format 1 holds no file times, so the output is the same in every checkout.
set(ECHOSPIRE_ICON_SOURCE ${icon_folder}/qrc_icons.cpp)
add_custom_command(
  OUTPUT ${ECHOSPIRE_ICON_SOURCE}
  COMMAND split_icons ${icon_json} ${icon_folder}/svg
  COMMAND Qt6::rcc --name icons --format-version 1 --compress-algo zlib --threshold 10
          --output ${ECHOSPIRE_ICON_SOURCE} ${icon_folder}/svg/icons.qrc
  DEPENDS split_icons ${icon_json}
  COMMENT "Packing the icon set"
  VERBATIM)
