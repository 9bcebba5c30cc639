# Fails when a source under FOLDER includes a libcore folder outside ALLOWED, another app, or Qt
# without linking it. Include paths alone cannot tell, since all of libcore shares one.

file(GLOB_RECURSE sources ${FOLDER}/*.cpp ${FOLDER}/*.hpp)
foreach(source IN LISTS sources)
  file(STRINGS ${source} includes REGEX "^#include")
  foreach(line IN LISTS includes)
    if(line MATCHES "\"\\.\\./" OR (line MATCHES "<Q" AND NOT USES_QT))
      message(SEND_ERROR "${source}: ${line} crosses a layer")
    elseif(line MATCHES "\"([a-z]+)/")
      set(layer ${CMAKE_MATCH_1})
      if(IS_DIRECTORY ${LIBCORE}/${layer} AND NOT layer MATCHES "^(${ALLOWED})$")
        message(SEND_ERROR "${source}: ${line} needs a link to es_${layer}")
      endif()
    endif()
  endforeach()
endforeach()
