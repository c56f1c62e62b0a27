ringside_library(search
    SOURCES choice.cpp gain.cpp gaussian_process.cpp geometry.cpp importance.cpp knob.cpp
            planner.cpp sampler.cpp space.cpp surrogate.cpp trial.cpp
    PUBLIC ringside_base
    PRIVATE Eigen3::Eigen NLopt::nlopt)
