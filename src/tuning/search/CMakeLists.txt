ringside_library(search
    PUBLIC ringside_benchlog
    PRIVATE Eigen3::Eigen NLopt::nlopt)
