#include <fmt/format.h>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/level_map.hpp"
#include "hollowrun/formats/mood_list.hpp"
#include "hollowrun/formats/move_list.hpp"
#include "tiled/level_terms.hpp"
#include "tiled/source_map.hpp"

namespace hollowrun::formats {
namespace {

using level::Level;
using level::Tile;

/// A tile keeps its number for good, since the maps in a folder share one picture of the tileset.
constexpr std::uint8_t kCaveTile = 19;

/// They go in the order of level::Tile, which also keeps 0 for nothing, and step over the cave.
std::uint8_t number_of(Tile tile) {
  const auto kind = static_cast<std::uint8_t>(tile);
  return kind < kCaveTile ? kind : kind + 1;
}

TiledTile drawing_of(Tile tile) {
  const std::string type(name_of(tile));
  const std::string rock = "#6b5644";
  switch (tile) {
    case Tile::air:
    case Tile::solid: break;
    case Tile::platform: return {type, "#b5793a", "M0 0H32V9H0z"};
    case Tile::slope_up: return {type, rock, "M0 32L32 0V32z"};
    case Tile::slope_down: return {type, rock, "M0 0L32 32H0z"};
    case Tile::spikes: return {type, "#d8323c", "M0 32L5 14L11 32L16 14L21 32L27 14L32 32z"};
    case Tile::gentle_up_low: return {type, rock, "M0 32L32 16V32z"};
    case Tile::gentle_up_high: return {type, rock, "M0 16L32 0V32H0z"};
    case Tile::gentle_down_high: return {type, rock, "M0 0L32 16V32H0z"};
    case Tile::gentle_down_low: return {type, rock, "M0 16L32 32H0z"};
    case Tile::solid_ice: return {type, "#eefaff"};
    case Tile::crumbling: return {type, "#a59a8a", "M0 0H9L7 9H0zM12 0H21L22 9H10zM24 0H32V9H25z"};
    case Tile::spring:
      return {type, "#f2c230", "M3 12H29V17H21L26 22L20 27H29V32H3V27H11L6 22L12 17H3z"};
    case Tile::mushroom: return {type, "#e2589a", "M1 20Q16 -2 31 20H20V32H12V20z"};
    case Tile::vine: return {type, "#2f9a44", "M14 0H18V6L28 4L18 13V32H14V27L4 18L14 20z"};
    case Tile::water: return {type, "#2f7fd6", "M0 10Q8 4 16 10T32 10V32H0z"};
    case Tile::updraught: return {type, "#ffffff", "M16 3L27 16H19V29H13V16H5z"};
    case Tile::lava: return {type, "#ff6a1a", "M0 6Q8 0 16 6T32 6V32H0z"};
    case Tile::bush: return {type, "#4bb54f", "M1 32Q-1 14 9 15Q16 0 23 15Q33 14 31 32z"};
    case Tile::deep_water: return {type, "#1b56a8"};
    case Tile::rope: return {type, "#c9a25e", "M14 0H18V12L21 16L18 20V32H14V20L11 16L14 12z"};
    case Tile::solid_cracked:
      return {type, "#8a7058",
              "M0 0H14L10 9L16 15L0 19zM17 0H32V12L19 14L13 9zM0 22L16 18L12 25L15 32H0z"
              "M19 17L32 15V32H18L15 25z"};
  }
  return {type, rock};
}

TiledTileset level_tileset() {
  TiledTileset tileset{"level"};
  for (int tile = 1; tile < level::kTileKinds; ++tile) {
    if (tile == kCaveTile) tileset.tiles.push_back({"cave", "#2c2836"});
    tileset.tiles.push_back(drawing_of(static_cast<Tile>(tile)));
  }
  return tileset;
}

TileRect one_tile(TilePos at) { return {at.x, at.y, 1, 1}; }

TiledProperty facing_property(int facing) {
  return {"facing", std::string(kFacingNames.at(facing > 0 ? 1 : 0))};
}

TiledObject trap_object(const level::Trap& trap, const Level& level) {
  TiledObject object{"trap",
                     std::string(name_of(trap.kind)),
                     one_tile(trap.at),
                     {{"period", trap.timing.period_ticks}, {"phase", trap.timing.phase_ticks}}};
  if (design_of(trap.kind).bed == level::TrapBed::wall || trap.facing < 0) {
    object.properties.push_back(facing_property(trap.facing));
  }
  // Left out where possible, so that a trap which is moved in Tiled fits its new place.
  if (trap.reach_tiles != natural_reach_tiles(trap, level.tiles)) {
    object.properties.push_back({"reach", trap.reach_tiles});
  }
  return object;
}

TiledObject mover_object(const level::Mover& mover) {
  return {"mover",
          mover.name,
          {mover.at.x, mover.at.y, mover.width_tiles, 1},
          {{"travel_x", mover.travel.x},
           {"travel_y", mover.travel.y},
           {"period", mover.timing.period_ticks},
           {"phase", mover.timing.phase_ticks}}};
}

TiledObject trial_object(const level::Trial& trial) {
  return {"trial",
          "",
          trial.area,
          {{"start_x", trial.start.x - trial.area.x}, {"start_y", trial.start.y - trial.area.y}}};
}

TiledObject contraption_object(const level::Contraption& contraption) {
  TiledObject object{std::string(name_of(contraption.kind)), contraption.name, contraption.area};
  if (has_facing(contraption.kind) || contraption.facing < 0)
    object.properties.push_back(facing_property(contraption.facing));
  return object;
}

TiledObject enemy_object(const level::Spawn& enemy, const Level& level) {
  TiledObject object{"enemy", enemy.kind, one_tile(enemy.at), {facing_property(enemy.facing)}};
  if (enemy.carries)
    object.properties.push_back({"carries", std::string(colour_name(level, *enemy.carries))});
  if (enemy.patrol_tiles != 0) object.properties.push_back({"patrol", enemy.patrol_tiles});
  if (enemy.asleep) object.properties.push_back({"asleep", true});
  return object;
}

TiledObject item_object(const level::Item& item) {
  const std::string name(item.prize != nullptr ? item.prize->name
                                               : kItemTypes.at(static_cast<int>(item.kind)));
  if (!item.is_offer()) return {name, "", one_tile(item.at)};
  return {
      "offer", name, one_tile(item.at), {{"gems", item.price.gems}, {"hearts", item.price.hearts}}};
}

void add_secret(const level::Secret& secret, std::vector<TiledObject>& objects) {
  objects.push_back({std::string(kSecretType), std::string(name_of(secret.kind)), secret.area});
  if (secret.kind == level::SecretKind::glide) {
    objects.back().properties = {{"from_x", secret.take_off.x - secret.area.x},
                                 {"from_y", secret.take_off.y - secret.area.y}};
  }
  if (secret.prize == nullptr) return;
  objects.push_back(
      {std::string(kPrizeType), std::string(secret.prize->name), one_tile(secret.heart)});
}

void need_to_fit(std::size_t count, std::size_t most, std::string_view what) {
  if (count <= most) return;
  throw InputError(
      fmt::format("a map holds at most {0} {1}; this level has {2} {1}", most, what, count));
}

TiledObjectLayer object_layer(const Level& level) {
  std::vector<TiledObject> objects;
  const auto add = [&](std::string_view type, std::string_view name, TileRect area) {
    objects.push_back({std::string(type), std::string(name), area});
  };
  add("start", "", one_tile(level.start));
  add("exit", "", level.exit);
  for (const auto& door : level.doors) add("door", colour_name(level, door.colour), door.area);
  for (const auto& key : level.keys)
    add(level.is_objective(key.colour) ? "objective" : "key", colour_name(level, key.colour),
        one_tile(key.at));
  for (const TilePos gem : level.gems) add("gem", "", one_tile(gem));
  for (const auto& item : level.items) objects.push_back(item_object(item));
  for (const TilePos lantern : level.lanterns) add("lantern", "", one_tile(lantern));
  for (const TileRect pit : level.pits) add("pit", "", pit);
  for (const auto& trap : level.traps) objects.push_back(trap_object(trap, level));
  for (const auto& mover : level.movers) objects.push_back(mover_object(mover));
  for (const auto& trial : level.trials) objects.push_back(trial_object(trial));
  for (const auto& enemy : level.enemies) objects.push_back(enemy_object(enemy, level));
  for (const auto& part : level.contraptions) objects.push_back(contraption_object(part));
  for (const auto& thing : level.things) {
    add(level::kThingNames.at(static_cast<int>(thing.kind)), "", one_tile(thing.at));
  }
  for (const TileRect dark : level.darks) add(kDarkType, "", dark);
  for (const auto& secret : level.secrets) add_secret(secret, objects);
  need_to_fit(objects.size(), kMostMapObjects, "objects");
  need_to_fit(level.enemies.size(), kMostMapEnemies, "enemies");
  need_to_fit(level.contraptions.size(), level::kMostContraptions, "contraptions");
  need_to_fit(level.things.size(), level::kMostThings, "things to carry");
  return {std::string(kObjectLayer), std::move(objects)};
}

TiledObjectLayer decor_layer(const Level& level) {
  const level::Decor& decor = level.decor;
  std::vector<TiledObject> objects;
  for (const auto& cave : decor.caves)
    objects.push_back({"cave", cave.kind, cave.area, {{"zone", level.zone}}});
  for (const auto& mark : decor.landmarks) objects.push_back({"landmark", mark.name, mark.area});
  for (const auto& post : decor.signposts) {
    objects.push_back({"signpost", "", one_tile(post.at), {{"arms", arms_text(post.pointers)}}});
  }
  for (const auto& prompt : decor.prompts) objects.push_back({"prompt", prompt.topic, prompt.area});
  return {std::string(kDecorLayer), std::move(objects)};
}

}  // namespace

TiledMap level_map(const Level& level) {
  Grid<std::uint8_t> collision(level.tiles.width(), level.tiles.height());
  Grid<std::uint8_t> caves = collision;
  for_each_tile(collision.bounds(), [&](TilePos at) {
    collision[at] = number_of(level.tiles[at]);
    if (level.underground[at] != 0) caves[at] = kCaveTile;
  });
  TiledMap map{.properties = {{"hollowrun", format_version_for(level)},
                              {"seed", level.seed},
                              {"zone", level.zone},
                              {"moves", move_list(level.moves)},
                              {"moods", mood_list(level.moods)},
                              {"goal", std::string(name_of(level.goal))},
                              {"fingerprint", fingerprint_of(level)},
                              {"maze", maze_text(level.maze)},
                              {"props", props_text(level.decor.props)}},
               .background_colour = "#a8d4ee",
               .tileset = level_tileset()};
  if (level.tidal) map.properties.push_back({"tidal", true});
  if (level.outlaw != nullptr)
    map.properties.push_back({"outlaw", std::string(level.outlaw->name)});
  map.tile_layers.push_back({std::string(kUndergroundLayer), std::move(caves)});
  map.tile_layers.push_back({std::string(kCollisionLayer), std::move(collision)});
  map.object_layers.push_back(decor_layer(level));
  map.object_layers.push_back(object_layer(level));
  return map;
}

std::string write_level(const Level& level) { return tiled_json(level_map(level)); }

}  // namespace hollowrun::formats
