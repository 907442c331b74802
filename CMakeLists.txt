cmake_minimum_required(VERSION 3.21)
project(Hollowrun VERSION 0.6.0 LANGUAGES CXX
        DESCRIPTION "A platformer of random, proven levels and honest hunters")

set(oldest_GNU 12)
set(oldest_Clang 14)
set(oldest_AppleClang 15)
set(oldest ${oldest_${CMAKE_CXX_COMPILER_ID}})
if(oldest AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS oldest)
  message(FATAL_ERROR "Hollowrun needs ${CMAKE_CXX_COMPILER_ID} ${oldest} or later, "
                      "and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(CMAKE_UNITY_BUILD "Compile each module as one file: a faster first build" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)
option(BUILD_TESTING "Build the tests, benchmarks and measuring tools" ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13 AND CMAKE_UNITY_BUILD)
  add_compile_options(-Wno-restrict)  # GCC 12 warns falsely inside std::string at -O3.
endif()

# A module may include only those before it. tests/architecture checks the includes.
set(HOLLOWRUN_MODULES
    core level physics sense nav ai sim replay proof bots gen island campaign text formats render audio input app)

include(third_party/dependencies.cmake)
add_subdirectory(src)
add_subdirectory(src/package)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
