add_executable(benchmark_reports EXCLUDE_FROM_ALL benchmarks/reports.cpp report/results.cpp kit/mazes.cpp)
target_include_directories(benchmark_reports PRIVATE . report)
target_link_libraries(benchmark_reports PRIVATE report suite)
