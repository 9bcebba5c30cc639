echospire_library(net LINKS es_telemetry Qt6::Network)
