ringside_library(analysis
    SOURCES answer.cpp by_size.cpp comparison.cpp exports.cpp failure_groups.cpp review.cpp review_json.cpp
            run_view.cpp setting_matrix.cpp study.cpp wording.cpp
    PUBLIC ringside_store)
