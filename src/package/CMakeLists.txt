# What `cmake --install` installs, and the packages that CPack makes of it.
include(GNUInstallDirs)

if(WIN32)
  # One folder, to unzip anywhere.
  set(program_folder .)
  set(data_folder data)
  set(docs_folder .)
  set(CPACK_GENERATOR ZIP)
  include(windows.cmake)
else()
  set(program_folder ${CMAKE_INSTALL_BINDIR})
  set(data_folder ${CMAKE_INSTALL_DATADIR}/hollowrun)
  set(docs_folder ${CMAKE_INSTALL_DATADIR}/doc/hollowrun)
  set(CPACK_GENERATOR TGZ)
  find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
  if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  install(FILES hollowrun.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES hollowrun.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.svg RENAME hollowrun.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${docs_folder})
endif()

file(REAL_PATH ${HOLLOWRUN_FONT} font)
install(TARGETS hollowrun RUNTIME DESTINATION ${program_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets DESTINATION ${data_folder})
install(FILES ${font} RENAME Comfortaa-Bold.ttf DESTINATION ${data_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/third_party/licences DESTINATION ${docs_folder})
install(FILES ${PROJECT_SOURCE_DIR}/third_party/README.md DESTINATION ${docs_folder}/licences)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${docs_folder})

set(CPACK_PACKAGE_NAME hollowrun)
set(CPACK_PACKAGE_VENDOR Hollowrun)
set(CPACK_PACKAGE_CONTACT "The Hollowrun project")
set(CPACK_PACKAGE_DESCRIPTION
    "Explore mazes of caves and hills that are new each time and proven
finishable, and outwit hunters that know only what they saw or heard.")
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
