#include "campaign/cave_order.hpp"

#include "hollowrun/app/game.hpp"
#include "hollowrun/campaign/caves.hpp"
#include "hollowrun/campaign/people.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/gen/generate.hpp"

namespace hollowrun::app {
namespace {

/// Reads the hollow's map, or else makes its level from the recipe.
sim::World world_in(Hollow& hollow, const gen::Recipe& recipe,
                    const std::optional<campaign::Request>& request,
                    std::span<const gen::Sights> earlier, const gen::Zones& zones,
                    const ai::Bestiary& bestiary) {
  std::optional<level::Level> map;
  try {
    if (hollow.map) map = formats::parse_level(*hollow.map, "the save's map");
  } catch (const InputError&) {
    // The campaign must not end here. If the progress does not fit, the player is told so.
  }
  if (map) return {std::move(*map), bestiary};
  gen::Generated made = campaign::make_cave(freshened(recipe, earlier, zones, bestiary),
                                            request ? &*request : nullptr, zones, bestiary);
  hollow.sights = sights_of(made);
  hollow.map = std::make_shared<const std::string>(formats::write_level(made.level));
  return {std::move(made.level), bestiary, made.player_graph};
}

}  // namespace

CaveOrder::CaveOrder(Game& game, const campaign::Campaign& campaign, int cave)
    : hollow_(std::make_shared<Hollow>(Hollow{cave})) {
  std::vector<gen::Sights> earlier;
  for (const campaign::Visit& visit : campaign.visits) {
    if (visit.cave == cave) {
      *hollow_ = {.cave = cave, .map = visit.map, .sights = visit.sights};
    } else {
      earlier.push_back(visit.sights);
    }
  }
  std::optional<campaign::Request> request;
  if (const campaign::Request* asked = request_in(campaign, cave)) request = *asked;
  job_ = std::make_shared<Job>(
      game, [hollow = hollow_, earlier, request, recipe = recipe_for(campaign, cave, game.zones()),
             &zones = game.zones(), &bestiary = game.bestiary()](const ReportProgress&) {
        hollow->world = std::make_shared<const sim::World>(
            world_in(*hollow, recipe, request, earlier, zones, bestiary));
      });
}

}  // namespace hollowrun::app
