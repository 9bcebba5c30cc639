echospire_library(sim LINKS es_spire es_abyss es_galaxy Threads::Threads)
