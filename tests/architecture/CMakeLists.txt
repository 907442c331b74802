if(UNIX)
  hollowrun_program_tests(architecture hollowrun_audio hollowrun_formats)
  target_compile_definitions(architecture_tests
                             PRIVATE HOLLOWRUN_MODULES="$<JOIN:${HOLLOWRUN_MODULES}, >")
endif()
