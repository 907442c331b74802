# Each NAME_fuzz.cpp is the libFuzzer program fuzz_NAME. The `sanitize` preset builds them, and the
# script `run` beside this file runs them. Other builds only compile them, for the linter's sake.
option(HOLLOWRUN_FUZZERS "Link the fuzzers; needs Clang" OFF)

add_library(fuzz_support INTERFACE)
target_link_libraries(fuzz_support INTERFACE hollowrun_formats hollowrun_proof test_support)

add_library(json_mutator OBJECT EXCLUDE_FROM_ALL mutate_json.cpp)
target_link_libraries(json_mutator PRIVATE hollowrun_core nlohmann_json::nlohmann_json)

add_executable(fuzz_samples EXCLUDE_FROM_ALL samples.cpp)
target_link_libraries(fuzz_samples PRIVATE fuzz_support)
add_custom_target(fuzzers DEPENDS fuzz_samples)

if(HOLLOWRUN_FUZZERS)
  # Only the readers guide the search, so the rest of the game runs at the sanitizers' own speed.
  target_compile_options(hollowrun_formats PRIVATE -fsanitize=fuzzer-no-link)
endif()

file(GLOB sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM stem)
  string(REGEX REPLACE "(.*)_fuzz" "fuzz_\\1" name ${stem})
  if(HOLLOWRUN_FUZZERS)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  target_link_libraries(${name} PRIVATE fuzz_support)
  add_dependencies(fuzzers ${name})
endforeach()
target_link_libraries(fuzz_map PRIVATE json_mutator)
target_link_libraries(fuzz_save PRIVATE json_mutator)
