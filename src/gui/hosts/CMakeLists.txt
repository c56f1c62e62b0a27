ringside_library(host_widgets WIDGETS
    PUBLIC ringside_kit ringside_cluster)
