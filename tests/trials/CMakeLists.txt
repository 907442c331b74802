# Bot runs on generated levels: a few of each in the suite, and thousands in measure_hunters.
add_library(hunter_trials STATIC clever.cpp honest.cpp outing.cpp reach.cpp route_shape.cpp stuck.cpp
                                 timing.cpp variety.cpp venue.cpp)
target_link_libraries(hunter_trials PUBLIC test_support hollowrun_bots hollowrun_gen hollowrun_formats hollowrun_proof)

add_executable(trials_tests trials_test.cpp)
target_link_libraries(trials_tests PRIVATE hunter_trials GTest::gtest_main)
gtest_discover_tests(trials_tests TEST_PREFIX trials. DISCOVERY_MODE PRE_TEST)
