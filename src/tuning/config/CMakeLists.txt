ringside_library(config
    SOURCES catalogue.cpp collective_scope.cpp conf_files.cpp config.cpp config_reader.cpp config_secrets.cpp
            confirmation.cpp direction.cpp knob_reader.cpp plausibility.cpp schema.cpp score_reader.cpp
            section.cpp slurm_config.cpp study_parts.cpp variable_checks.cpp
    PUBLIC ringside_search ringside_benchlog)
qt_add_resources(ringside_config config_resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/knobs.yaml)
