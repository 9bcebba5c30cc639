echospire_library(sim LINKS es_spire es_abyss Threads::Threads)
