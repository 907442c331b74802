hollowrun_tools(benchmarks bench benchmark::benchmark_main)
