// The schema of each table.
#include "galaxy/compile/compile.hpp"
#include "galaxy/compile/numbers.hpp"
#include "galaxy/rules/match.hpp"

namespace es::galaxy {

void addTables(content::Schema& schema) {
    using namespace content;
    schema.tables.insert(
        schema.tables.end(),
        {{"galaxy_planets",
          "Galaxy planets",
          "ringed-planet",
          "The catalog that maps are drawn from. A name always has the same quality.",
          labelled(joined({{required("rating", oneOf(kNames<Rating>),
                                     "From S down to D. Each player's share of a map has the same ratings.")},
                           fieldsOf(planetNumbers()),
                           {ownColour(), motif()}})),
          {"id", "name", "rating", "goldPercent", "shipsPercent", "researchPercent", "slots"},
          2'000},
         {"galaxy_buildings",
          "Galaxy buildings",
          "factory",
          "What fills a planet's slots. They pass to whoever captures it.",
          labelled(joined({fieldsOf(buildingNumbers()), {ownColour()}})),
          {"id", "name", "cost", "cycles"},
          9},
         {"galaxy_factions",
          "Galaxy factions",
          "flying-flag",
          "The sides. They differ only in their looks.",
          labelled(
              {required("homeId", reference("galaxy_planets"),
                        "Its homeworld, which is drawn for nobody else. All must have the same figures."),
               ownColour()}),
          {"id", "name", "homeId"},
          kMaxSeats},
         {"galaxy_sizes",
          "Galaxy sizes",
          "galaxy",
          "The sizes of world.",
          labelled(fieldsOf(sizeNumbers())),
          {"id", "name", "planets", "players"},
          6},
         {"galaxy_ai",
          "Galaxy AI",
          "brain",
          "The difficulties. All play by the rules, and see only what a player does.",
          labelled(fieldsOf(aiNumbers())),
          {"id", "name", "rank"},
          4},
         {"galaxy_templates",
          "Galaxy templates",
          "stack",
          "Matches that are set up already.",
          labelled({optional("purpose", oneOf(kNames<Purpose>),
                             "It is offered on the menu, or is the quick match or the guided one.", "menu"),
                    required("sizeId", reference("galaxy_sizes"), "Its world."),
                    required("opponents", list(reference("galaxy_ai"), 1, kMaxSeats - 1),
                             "In a quick match, people take these seats."),
                    optional("seconds", integer(0, kMostSeconds), "For a cycle; 0 is turn-based.", 0)}),
          {"id", "name", "sizeId", "purpose"},
          8},
         parameterTable("galaxy_params", "Galaxy rules", "rule-book",
                        "Output, research, travel and the odds of a duel.", parametersOf(paramNumbers()))});
    schema.rules.emplace_back([](const Tables& tables) { return compileShaped(tables).problems; });
}

} // namespace es::galaxy
