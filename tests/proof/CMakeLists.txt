hollowrun_tests(proof proof_oracle)
