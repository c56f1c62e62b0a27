ringside_library(health_pages WIDGETS
    PUBLIC ringside_viewing ringside_health_charts)
