hollowrun_tests(architecture)
target_compile_definitions(architecture_tests
                           PRIVATE HOLLOWRUN_MODULES="$<JOIN:${HOLLOWRUN_MODULES}, >")
