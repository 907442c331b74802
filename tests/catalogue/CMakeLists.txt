hollowrun_tests(catalogue)

# A seed is a level: the script `print` says how to renew seeds.txt after a change made on purpose.
if(UNIX)
  add_test(NAME catalogue.SeedsMakeAndPlayTheSameLevels
           COMMAND bash -c "set -o pipefail; ./print \"$0\" | diff seeds.txt -"
                   $<TARGET_FILE:hollowrun>
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endif()
