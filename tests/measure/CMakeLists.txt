hollowrun_tools(measures measure proof_oracle CLI11::CLI11)
