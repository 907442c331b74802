hollowrun_tests(gen hunter_trials hollowrun_proof)
target_include_directories(gen_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/gen)
