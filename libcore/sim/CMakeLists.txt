echospire_library(sim LINKS es_spire Threads::Threads)
