ringside_library(search
    SOURCES choice.cpp gain.cpp gaussian_process.cpp geometry.cpp guide.cpp importance.cpp improvement.cpp
            knob.cpp planner.cpp reliability.cpp sampler.cpp size_table.cpp space.cpp spells.cpp surrogate.cpp
            table_search.cpp trial.cpp warp.cpp
    PUBLIC ringside_base
    PRIVATE Eigen3::Eigen NLopt::nlopt)
