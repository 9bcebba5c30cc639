# CPack reads this once for each format: a .deb for each program, and an archive of the game alone.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_COMPONENTS_ALL cli game designer server)
else()
  set(CPACK_COMPONENTS_ALL portable)
endif()
