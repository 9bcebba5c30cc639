# Compiler settings, and the functions that every target of the project is declared with.

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "GCC 16 or later is needed, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                      "Set CXX to a newer one, and delete the build folder.")
endif()

if(LINUX)
  # The tests and the build's own tools need the compiler's C++ library, which the system may not know of.
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so OUTPUT_VARIABLE cxx_library
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(REAL_PATH ${cxx_library} cxx_library)
  cmake_path(GET cxx_library PARENT_PATH CMAKE_BUILD_RPATH)
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no modules, and the scan for them would preprocess every file once more.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
if(NOT MSVC)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

option(ECHOSPIRE_WERROR "Treat compiler warnings as errors" OFF)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # The base directory lets checkouts share results; the sloppiness is what precompiled headers need.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

add_library(echospire_settings INTERFACE)
# The rules have a function named emit.
target_compile_definitions(echospire_settings INTERFACE QT_NO_EMIT)
if(NOT MSVC)
  # Designated initialisers leave members out on purpose.
  target_compile_options(echospire_settings INTERFACE -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers $<$<BOOL:${ECHOSPIRE_WERROR}>:-Werror>)
endif()

# The sources of the current folder and those below it.
function(echospire_sources variable)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS *.cpp *.hpp)
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Compiles the sources of each folder as one unit, which shares the cost of the JSON and Qt templates among them.
# So the private names of the files in a folder must differ.
function(echospire_unite target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Adds a test that the current folder includes only the libcore folders that `target` links.
function(echospire_check_layers target)
  set(pending ${target})
  set(allowed "")
  set(uses_qt OFF)
  while(pending)
    list(POP_FRONT pending next)
    if(next MATCHES "^Qt6::")
      set(uses_qt ON)
    elseif(next MATCHES "^es_(.*)" AND NOT CMAKE_MATCH_1 IN_LIST allowed)
      list(APPEND allowed ${CMAKE_MATCH_1})
      get_target_property(links ${next} LINK_LIBRARIES)
      list(APPEND pending ${links})
    endif()
  endwhile()
  list(JOIN allowed "|" allowed)
  add_test(NAME layers.${target} COMMAND ${CMAKE_COMMAND} "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}"
           "-DLIBCORE=${PROJECT_SOURCE_DIR}/libcore" "-DALLOWED=${allowed}" -DUSES_QT=${uses_qt}
           -P ${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake)
endfunction()

# echospire_library(NAME [LINKS target...] [PRECOMPILE header...]) makes es_NAME from the current folder.
function(echospire_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;PRECOMPILE")
  echospire_sources(sources)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(es_${name} STATIC ${sources})
  echospire_unite(es_${name} ${sources})
  target_include_directories(es_${name} PUBLIC ${PROJECT_SOURCE_DIR}/libcore)
  if(NOT CMAKE_CURRENT_SOURCE_DIR MATCHES "/libcore/[a-z]+$")
    target_include_directories(es_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  endif()
  target_link_libraries(es_${name} PUBLIC echospire_settings ${arg_LINKS})
  if(arg_PRECOMPILE)
    target_precompile_headers(es_${name} PRIVATE ${arg_PRECOMPILE})
  endif()
  echospire_check_layers(es_${name})
endfunction()

# echospire_program(NAME COMPONENT target...) makes bin/NAME from main.cpp. Each component becomes a package.
function(echospire_program name component)
  add_executable(${name} main.cpp)
  target_link_libraries(${name} PRIVATE ${ARGN})
  target_compile_definitions(${name} PRIVATE ECHOSPIRE_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  install(TARGETS ${name} COMPONENT ${component})
  if(LINUX)
    # Debian 12's C++ library is older than the compiler's, so each program carries its own, hidden from Qt,
    # and does not look for it in the compiler's folder.
    target_link_options(${name} PRIVATE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
    install(CODE "file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/${name}\")"
            COMPONENT ${component})
  endif()
endfunction()
