ringside_library(benchlog
    SOURCES bandwidth.cpp bench_log.cpp call_log.cpp column_reader.cpp failure.cpp log_json.cpp log_line.cpp
            nccl_reader.cpp nccl_table.cpp row.cpp size_score.cpp verdict.cpp
    PUBLIC ringside_base)
