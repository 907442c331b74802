#include "campaign/cave_order.hpp"

#include "hollowrun/app/game.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/visits.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/gen/generate.hpp"

namespace hollowrun::app {
namespace {

/// Reads the hollow's map, or else makes its level from the recipe.
sim::World world_in(Hollow& hollow, const gen::Recipe& recipe, const gen::Zones& zones,
                    const ai::Bestiary& bestiary) {
  std::optional<level::Level> map;
  try {
    if (hollow.map) map = formats::parse_level(*hollow.map, "the save's map");
  } catch (const InputError&) {
    // The campaign must not end here. If the progress does not fit, the player is told so.
  }
  if (map) return {std::move(*map), bestiary};
  gen::Generated made = gen::generate(recipe, zones, bestiary);
  hollow.map = std::make_shared<const std::string>(formats::write_level(made.level));
  return {std::move(made.level), bestiary, made.player_graph};
}

}  // namespace

CaveOrder::CaveOrder(Game& game, const campaign::Campaign& campaign, int cave)
    : hollow_(std::make_shared<Hollow>(Hollow{cave})) {
  if (const campaign::Visit* visit = visit_to(campaign, cave)) hollow_->map = visit->map;
  job_ = std::make_shared<Job>(
      game, [hollow = hollow_, recipe = recipe_for(campaign, cave, game.zones()),
             &zones = game.zones(), &bestiary = game.bestiary()](const ReportProgress&) {
        hollow->world =
            std::make_shared<const sim::World>(world_in(*hollow, recipe, zones, bestiary));
      });
}

}  // namespace hollowrun::app
