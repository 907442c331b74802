# These go through the real program, with no display.
if(UNIX)
  hollowrun_tests(cli hollowrun_formats nlohmann_json::nlohmann_json)
  add_dependencies(cli_tests hollowrun)
  target_compile_definitions(cli_tests PRIVATE HOLLOWRUN_PROGRAM="$<TARGET_FILE:hollowrun>"
                                               HOLLOWRUN_CMAKE="${CMAKE_COMMAND}"
                                               HOLLOWRUN_BUILD_DIR="${PROJECT_BINARY_DIR}")
endif()
