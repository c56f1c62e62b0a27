ringside_library(remote
    SOURCES agent_link.cpp agent_service.cpp askpass.cpp conduct.cpp confirm.cpp doctor.cpp follower.cpp frames.cpp
            latency_probe.cpp placement.cpp rank_probe.cpp remote_files.cpp ssh.cpp ssh_config.cpp ssh_host.cpp
    PUBLIC ringside_session)
qt_add_resources(ringside_remote latency_source PREFIX / BASE ../../bench FILES ../../bench/latency.h)
