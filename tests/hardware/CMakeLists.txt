# A library that tests/window preloads into the real program, to stand in for hardware.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(fake_hardware MODULE clock.cpp disk.cpp display.cpp events.cpp panel.cpp)
  target_include_directories(fake_hardware PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(fake_hardware PRIVATE PkgConfig::SDL2 PkgConfig::SDL2_ttf ${CMAKE_DL_LIBS})
endif()
