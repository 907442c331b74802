hollowrun_tools(measures measure CLI11::CLI11)
