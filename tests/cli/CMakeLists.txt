# These go through the real program, with no display.
if(UNIX)
  hollowrun_program_tests(cli hollowrun_formats nlohmann_json::nlohmann_json)
  target_compile_definitions(cli_tests PRIVATE HOLLOWRUN_CMAKE="${CMAKE_COMMAND}"
                                               HOLLOWRUN_BUILD_DIR="${PROJECT_BINARY_DIR}")
endif()
