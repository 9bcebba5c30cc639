echospire_library(telemetry LINKS es_base Threads::Threads)
