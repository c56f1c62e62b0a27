ringside_library(search
    SOURCES choice.cpp gain.cpp gaussian_process.cpp geometry.cpp guide.cpp importance.cpp improvement.cpp knob.cpp
            planner.cpp sampler.cpp size_table.cpp space.cpp table_search.cpp surrogate.cpp trial.cpp warp.cpp
    PUBLIC ringside_base
    PRIVATE Eigen3::Eigen NLopt::nlopt)
