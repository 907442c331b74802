include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC HOLLOWRUN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_property(SOURCE support/source_tree.cpp PROPERTY COMPILE_DEFINITIONS HOLLOWRUN_FONT="${HOLLOWRUN_FONT}")
target_link_libraries(test_support PUBLIC hollowrun_physics)

# Makes the suite `NAME_tests` from every source in the calling folder.
function(hollowrun_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} test_support GTest::gmock GTest::gtest_main)
  # The time goes in the libraries, and optimising assertions is slow.
  target_compile_options(${name}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST)
endfunction()

# The same, for a suite that runs the real program, whose path is the macro HOLLOWRUN_PROGRAM.
function(hollowrun_program_tests name)
  hollowrun_tests(${name} ${ARGN})
  add_dependencies(${name}_tests hollowrun)
  target_compile_definitions(${name}_tests PRIVATE HOLLOWRUN_PROGRAM="$<TARGET_FILE:hollowrun>")
endfunction()

# Makes the program `PREFIX_NAME` from each NAME.cpp or NAME_PREFIX.cpp in the calling folder, and
# the target `group` that builds them all. They can use the whole game.
function(hollowrun_tools group prefix)
  add_custom_target(${group})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    string(REGEX REPLACE "_${prefix}$" "" name ${stem})
    add_executable(${prefix}_${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${prefix}_${name} PRIVATE hollowrun_app hunter_trials ${ARGN})
    add_dependencies(${group} ${prefix}_${name})
  endforeach()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
