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
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST)
endfunction()

# What benchmarks and measuring programs link.
add_library(every_module INTERFACE)
target_link_libraries(every_module INTERFACE hunter_trials fmt::fmt CLI11::CLI11 Threads::Threads)
foreach(module IN LISTS HOLLOWRUN_MODULES)
  target_link_libraries(every_module INTERFACE $<TARGET_NAME_IF_EXISTS:hollowrun_${module}>)
endforeach()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
