#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/level/clockwork.hpp"
#include "hollowrun/level/tile.hpp"

// docs/zones.md explains every value. Lengths are in tiles unless they say otherwise.
namespace hollowrun::gen {

/// Both ends included.
struct Range {
  int least = 0;
  int most = 0;
};

struct MazeShape {
  int across_weight = 1;
  int upright_weight = 1;
  int straight_percent = 0;
  int branch_percent = 0;
  int loops_per_100_cells = 0;
};

struct SpaceShape {
  int share_percent = 0;
  Range width_cells;
  Range height_cells;
  int valley_percent = 0;
  int sky_percent = 0;
};

struct Wave {
  int height = 0;
  int length = 1;
};

struct CellShape {
  int width = 0;
  int height = 0;
  int sky = 0;
  Range tunnel;
  Range shaft;
  Range flat;
  Wave strata;
  Wave hills;
  Wave skyline;
  int gentle_weight = 0;
  int steep_weight = 0;
  int cliff_weight = 0;
  int ramp_percent = 0;
  int chimney_percent = 0;
  int crawls_per_100_cells = 0;
};

/// One zones/ZONE/caves/NAME/cave.toml: the lines of a kind of cave's roof and floor.
struct CaveShape {
  std::string name;
  std::vector<int> profile{0};  // How far the roof hangs in each column, over and over.
  int lift = 0;                 // Of the whole roof, where there is room.
  int level_run = 1;            // So many columns share one height.
  int roughness_percent = 100;
  int stalactite_percent = 0;
  std::optional<Range> flat;  // In place of the zone's.
};

struct LedgeShape {
  Range width;
  int span_percent = 0;
  int island_percent = 0;
  int outcrop_percent = 0;
  int canopy_per_100_cells = 0;
  int crumbling_percent = 0;
  int ferry_percent = 0;
  int rope_percent = 0;
};

/// A way up, other than by crags.
enum class Aid : std::uint8_t { spring, mushroom, vine, updraught, lift, chimney };
inline constexpr std::array<std::string_view, 6> kAidNames{"spring",    "mushroom", "vine",
                                                           "updraught", "lift",     "chimney"};

/// What a stretch of floor can be built into.
enum class Feature : std::uint8_t {
  stones,
  crumbling,
  ropes,
  draughts,
  bounces,
  hill,
  pool,
  squeeze,
  mere,
  race,
  carts,
  portcullis
};
inline constexpr std::array<std::string_view, 12> kFeatureNames{
    "stones", "crumbling", "ropes", "draughts", "bounces", "hill",
    "pool",   "squeeze",   "mere",  "race",     "carts",   "portcullis"};

struct BeatShape {
  Feature idea = Feature::hill;
  std::array<int, kFeatureNames.size()> weights{};  // Of the beats between.
};

enum class SetPiece : std::uint8_t {
  vault,
  great_tree,
  waterfall,
  bridge,
  gem_room,
  ruin,
  statue,
  camp
};
inline constexpr std::array<std::string_view, 8> kSetPieceNames{
    "vault", "great_tree", "waterfall", "bridge", "gem_room", "ruin", "statue", "camp"};

enum class Habitat : std::uint8_t { anywhere, overground, underground };
inline constexpr std::array<std::string_view, 3> kHabitatNames{"anywhere", "overground",
                                                               "underground"};

/// How much of something a zone has at the standard difficulty, and where it is most at home.
struct Stock {
  std::string kind;
  int per_1000_cells = 0;
  Habitat habitat = Habitat::anywhere;
};

/// A kind of hunter of which a level has just one.
struct Lurker {
  std::string kind;
  int from_difficulty = 0;
  bool asleep = false;  // It roosts by the last key, until that is taken.
};

struct FloorCover {
  int bushes_per_100_cells = 0;
  int pools_per_100_cells = 0;
  int ice_percent = 0;
  int dark_percent = 0;
};

/// The counts are for a level of standard size.
struct Works {
  int gates = 1;
  int bells = 1;
  int cracked_walls = 1;
  int chain_percent = 0;  // Of ambushes.
};

struct Piece;

/// One assets/zones/NAME/zone.toml: how a zone's levels are shaped and what lives in them.
struct Zone {
  std::string name;
  std::string title;  // As players read it.
  std::string land;   // What lies round its caves on an island.
  int order = 0;      // Its place in a campaign, from 1.
  /// The traps and hunters that it brings, by name, in the order in which to meet them.
  std::vector<std::string> novelties;

  MazeShape maze;
  SpaceShape spaces;
  CellShape cells;
  std::vector<CaveShape> caves;  // By name.
  LedgeShape ledges;
  FloorCover cover;
  bool tidal = false;
  Works works;
  BeatShape beats;
  std::array<int, kAidNames.size()> aid_percent{};
  /// The most of each in a level of standard size.
  std::array<int, kSetPieceNames.size()> set_pieces{};
  std::vector<std::shared_ptr<const Piece>> pieces;  // Those of assets/pieces that may be in it.

  Stock pits;
  level::Tile pit_tile = level::Tile::spikes;
  Range pit_width;
  std::vector<Stock> traps;
  std::vector<Stock> enemies;
  std::vector<Lurker> lurkers;
};

/// In campaign order.
using Zones = std::vector<Zone>;

/// Throws InputError, listing the zones, if there is no such zone.
const Zone& zone_named(const Zones& zones, std::string_view name);

/// Throws InputError, listing the zone's kinds of cave, if this is not one.
const CaveShape& cave_named(const Zone& zone, std::string_view name);

}  // namespace hollowrun::gen
