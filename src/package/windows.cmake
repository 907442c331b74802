# One static program with an icon. It is a console program, so that its commands can print.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
enable_language(RC)

set(icon ${PROJECT_SOURCE_DIR}/assets/icon.svg)
add_custom_command(
  OUTPUT hollowrun.ico icon.rc
  COMMAND ${RSVG_CONVERT} --width 32 --output 32.png ${icon}
  COMMAND ${RSVG_CONVERT} --width 256 --output 256.png ${icon}
  COMMAND ${ICOTOOL} --create --output hollowrun.ico 32.png --raw 256.png
  COMMAND ${CMAKE_COMMAND} -E echo "1 ICON \"hollowrun.ico\"" > icon.rc
  DEPENDS ${icon}
  VERBATIM)
add_library(windows_icon OBJECT icon.rc)
target_sources(hollowrun PRIVATE $<TARGET_OBJECTS:windows_icon>)
target_link_options(hollowrun PRIVATE -static -mconsole)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME LICENSE.txt DESTINATION .)
install(FILES /usr/share/doc/mingw-w64-common/copyright RENAME MinGW-w64.txt DESTINATION licences)
