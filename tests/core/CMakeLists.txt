hollowrun_tests(core hollowrun_core)
