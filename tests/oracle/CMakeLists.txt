# Checks the proof against the simulation: a few hundred maps in proof_tests, any number in measure_proof.
add_library(proof_oracle STATIC audit.cpp random_map.cpp search.cpp)
target_link_libraries(proof_oracle PUBLIC test_support hollowrun_proof hollowrun_formats PRIVATE fmt::fmt)
