# One of these goes through the real program, which needs a POSIX system.
if(UNIX)
  hollowrun_tests(architecture hollowrun_audio hollowrun_formats)
  add_dependencies(architecture_tests hollowrun)
  target_compile_definitions(architecture_tests PRIVATE HOLLOWRUN_MODULES="$<JOIN:${HOLLOWRUN_MODULES}, >"
                                                        HOLLOWRUN_PROGRAM="$<TARGET_FILE:hollowrun>")
endif()
