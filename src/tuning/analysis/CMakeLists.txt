ringside_library(analysis
    SOURCES answer.cpp answer_text.cpp by_size.cpp cluster_change.cpp comparison.cpp deployment.cpp exports.cpp failure_groups.cpp review.cpp review_json.cpp
            run_view.cpp setting_matrix.cpp study.cpp wording.cpp
    PUBLIC ringside_store)
