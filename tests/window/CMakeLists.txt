# These drive the real program on a display of their own, with Xvfb, xdotool and setxkbmap.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  hollowrun_tests(window hollowrun_formats fmt::fmt)
  add_dependencies(window_tests hollowrun)
  target_compile_definitions(window_tests PRIVATE HOLLOWRUN_PROGRAM="$<TARGET_FILE:hollowrun>")
endif()
