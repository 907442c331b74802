hollowrun_tools(benchmarks bench benchmark::benchmark_main)
target_sources(bench_waits PRIVATE ../app/driver.cpp ../app/traveller.cpp)
target_sources(bench_largest PRIVATE ../app/driver.cpp)
