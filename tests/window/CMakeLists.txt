# These drive the real program on a display of their own, with tests/hardware preloaded into it.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  hollowrun_program_tests(window hollowrun_formats fmt::fmt PkgConfig::SDL2)
  add_dependencies(window_tests fake_hardware)
  target_compile_definitions(window_tests PRIVATE FAKE_HARDWARE="$<TARGET_FILE:fake_hardware>")
endif()
