#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/gen/piece.hpp"
#include "hollowrun/level/decor.hpp"
#include "hollowrun/level/tile.hpp"
#include "plan/plan.hpp"

// The first half of the cells stage. Each row of cells is a stratum with one floor line and one
// ceiling line right across the level, so hills run over cell borders. Passages to the side leave
// a stratum open, and passages down make holes in it.
namespace hollowrun::gen {

inline constexpr int kSlabTiles = 2;  // The thinnest rock between two strata.
inline constexpr int kDoorTiles = 3;
inline constexpr int kArenaSinkTiles = 5;
inline constexpr int kArenaHeightTiles = 9;

/// One column of tiles in one stratum.
struct Column {
  int floor = 0;    // The first solid row.
  int ceiling = 0;  // The first open row.
  int highest = 0;  // How high the floor may rise and still leave its headroom.
  level::Tile slope = level::Tile::air;  // Lying on the floor.
  std::uint8_t headroom = 0;             // The least.
  std::uint8_t bed = 0;  // Rows under the floor that are kept solid, to be dug into.
  bool open = false;
  bool hole = false;    // It has no floor.
  bool flat = false;    // Its floor is level with that of any flat neighbour.
  bool lintel = false;  // It has exactly its headroom.
  bool taken = false;   // By a door or a site.
  bool ramp = false;    // A bank will want it.
  bool banked = false;

  int top() const { return floor - int{slope != level::Tile::air}; }
  /// The first row under the rock that it needs.
  int underside() const { return floor + bed + kSlabTiles; }
  bool has_floor() const { return open && !hole; }
};

/// Some columns of one stratum; `right` lies just outside.
struct Stretch {
  int row = 0;
  int left = 0;
  int right = 0;

  int width() const { return right - left; }
  TileRect columns() const { return {left, row, width(), 1}; }
};

struct Hole : Stretch {
  bool wide = false;  // It belongs to an open space.
  bool bridged = false;
  bool ramped = false;
  std::optional<Aid> aid;  // The way up a shaft; with none, crags.
};

/// By the zone's shares; none for crags.
std::optional<Aid> draw_aid(const Order& order, Random& random);

constexpr bool is_bouncy(std::optional<Aid> aid) {
  return aid == Aid::spring || aid == Aid::mushroom;
}
/// To kick off, or for steps to jut from.
constexpr bool uses_walls(std::optional<Aid> aid) {
  return !aid || aid == Aid::chimney || is_bouncy(aid);
}

/// Flat floor kept for a set piece, or with none, for a key or the exit.
struct Site : Stretch {
  std::optional<SetPiece> piece;
  TilePos cell;
};

struct Course : Stretch {
  Feature feature{};
  int intensity = 1;  // From 0, where something is first shown, to 2 at the climax.
  int heading = 1;    // The way that the route goes through it.
  bool harms = false;
  bool roofed = false;
  bool sump = false;
};

/// Ground kept for a trial, up to the wall of a dead end.
struct TrialSite : Stretch {
  int heading = 1;  // Toward that wall.
  Feature feature = Feature::crumbling;
};

/// Ground kept for a piece that is drawn as a map.
struct PieceSite : Stretch {
  const Piece* piece = nullptr;
  int variant = 0;
  int heading = 1;
  std::vector<int> copies;            // Of each of its columns.
  std::vector<level::Spawn> enemies;  // As drawn, but of the kinds that were cast.

  const level::Level& drawn() const { return piece->variants.at(variant); }
};

struct Approach;
struct EncounterDesign;

/// Ground kept for a key's encounter, up to the wall of its hall.
struct HallSite : Stretch {
  int heading = 1;  // Toward that wall.
  int colour = 0;
  const EncounterDesign* design = nullptr;
  const Approach* approach = nullptr;
  std::vector<const ai::Kind*> guards;
  bool carried = false;
  bool is_first = false;
  bool teaches = false;  // Its guard walks under its trap unasked.

  bool is_roofed() const { return row > 0; }
  /// The column that is so far from the way in.
  int x_at(int along) const { return heading > 0 ? left + along : right - 1 - along; }
  /// Its controls are joined to what they work by this.
  std::string name_for(std::string_view circuit) const;
  /// One of its guards, who walks to the column `turn_x`.
  level::Spawn guard_at(std::size_t index, TilePos post, int turn_x) const;
};

struct Strata {
  Grid<int> edges;          // The first column of each cell, and one past the last cell.
  Grid<Column> columns;     // By tile column and row of cells.
  std::vector<Hole> holes;  // Top row first.
  std::vector<Site> sites;
  std::vector<Course> courses;
  // The cells whose beats need nothing built.
  std::vector<TilePos> rests;
  std::vector<TilePos> hunts;
  std::vector<HallSite> halls;
  std::vector<TrialSite> trials;
  std::vector<PieceSite> pieces;
  std::optional<Stretch> arena;
  std::vector<const CaveShape*> caves;  // By tile column.

  int width() const { return columns.width(); }
  int rows() const { return columns.height(); }
  int hall_pits() const;
  /// Those of halls, trials and pieces.
  int kept_pits() const;
  Column at(int x, int row) const { return columns.value_or({x, row}, {}); }
  Stretch stretch_of(TilePos cell) const { return {cell.y, edges[cell], edges[cell + kRight]}; }
  /// As `stretch_of`, with the rock that lies beyond a cell at the level's side.
  Stretch land_of(TilePos cell) const {
    return {cell.y, cell.x == 0 ? 0 : edges[cell],
            cell.x + 2 == edges.width() ? width() : edges[cell + kRight]};
  }
  /// Takes level floor, with that much air over it and rock under it.
  void keep(Stretch stretch, int headroom, int bed);
  TilePos cell_at(int x, int row) const {
    const auto first = edges.values().begin() + row * edges.width();
    return {static_cast<int>(std::upper_bound(first + 1, first + edges.width() - 1, x) - first) - 1,
            row};
  }
  int door_column(const Lock& lock) const {
    return edges[{std::max(lock.before.x, lock.beyond.x), lock.before.y}];
  }
};

/// Gives the cells uneven widths, then opens each as its passages require: one of 16 ways.
Strata open_strata(const Plan& plan, const Order& order);

/// Keeps flat floor and headroom for doors, set pieces, crawlways and the arena.
void reserve_sites(Strata& strata, const Plan& plan, const Order& order);

/// Keeps the longest floors that lead only to a dead end. Each trial counts as a pit.
void reserve_trials(Strata& strata, const Plan& plan, const Order& order);

/// Shares the level's width among its zone's kinds of cave, so that neighbours differ.
void deal_caves(Strata& strata, const Order& order);

/// Where each kind lies in a level of this height.
std::vector<level::CaveArea> cave_areas(const Strata& strata, int height);

/// Floor that nothing has taken, clear of the start, of walls and holes, and of where a body may
/// drop.
bool is_spare_floor(const Strata& strata, const Plan& plan, int x, int row);

void shape_floors(Strata& strata, const Order& order);

/// Turns closed ends into hillsides, and shafts into ramps where there is room.
void raise_banks(Strata& strata, const Order& order);

void shape_ceilings(Strata& strata, const Plan& plan, const Order& order);

/// The highest that a ceiling can be and keep clear of the stratum above, `reach` columns each way.
int roof_over(const Strata& strata, int x, int row, int reach);

/// One column of a floor line: how far its far edge lies below its near one, in half tiles.
/// `edge_halves` is the depth of the near edge, and `direction` the way that the line is drawn.
void lay_floor(Column& column, int edge_halves, int fall_halves, int direction);

}  // namespace hollowrun::gen
