#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "halls/hall_yard.hpp"
#include "hollowrun/level/sketch.hpp"

namespace hollowrun::gen {
namespace {

using level::Tile;

/// The row of the feet of whoever comes in.
int way_in_row(const level::Level& drawn) {
  int row = drawn.tiles.height() - 1;
  while (is_solid(drawn.tile({0, row}))) --row;
  return row;
}

/// Copies a drawing to its site: turned to face the right way, and stretched to fit.
class Tracer {
 public:
  Tracer(Land& land, const HallSite& site, int floor_row, Random& random)
      : land_(land),
        site_(site),
        drawing_(*site.design->drawing),
        drawn_(level::read_sketch(drawing_.sketch)),
        top_row_(floor_row - 1 - way_in_row(drawn_)),
        copies_(drawn_.tiles.width() - 1, 1) {
    for (int spare = site.width() - static_cast<int>(copies_.size()); spare > 0; --spare)
      ++copies_.at(random.pick(drawing_.stretches));
  }

  Encounter trace(const Order& order) {
    const TileRect inside{0, 1, drawn_.tiles.width() - 1, drawn_.tiles.height() - 2};
    close_roof();
    trace_tiles(inside, order.zone->pit_tile);
    trace_objects();
    post_guards();
    return {site_.design->name, site_.colour, traced(inside),
            traced(TilePos{kLookoutAlong, way_in_row(drawn_)}), traced(drawn_.keys.front().at)};
  }

 private:
  int along(int column) const {
    int tiles = 0;
    for (int before = 0; before < column; ++before) tiles += copies_.at(before);
    return tiles;
  }

  TilePos traced(TilePos at) const { return {site_.x_at(along(at.x)), top_row_ + at.y}; }

  TileRect traced(TileRect area) const {
    const TilePos first = traced(TilePos{area.x, area.y});
    return stretched_to({first.x, first.y},
                        {site_.x_at(along(area.right()) - 1), top_row_ + area.bottom() - 1});
  }

  /// The stratum's own ceiling may be higher than the drawing's.
  void close_roof() {
    for (int x = site_.left; x < site_.right; ++x) {
      for (TilePos at{x, top_row_}; !is_solid(land_.tile(at)); --at.y)
        land_.level.tiles[at] = Tile::solid;
    }
  }

  void trace_tiles(TileRect inside, Tile pit_tile) {
    std::optional<TileRect> pit;
    for_each_tile(inside, [&](TilePos at) {
      const Tile tile = drawn_.tile(at);
      land_.level.tiles.fill(traced(TileRect{at.x, at.y}),
                             site_.heading > 0 ? tile : mirrored(tile));
      if (is_harmful(tile)) pit = stretched_to(pit.value_or(TileRect{at.x, at.y}), at);
    });
    if (!pit) return;
    land_.level.tiles.fill(traced(*pit), pit_tile);
    land_.level.pits.push_back(traced(*pit));
  }

  void trace_objects() {
    level::Level& level = land_.level;
    const auto controls = [](const level::Contraption& one) {
      return design_of(one.kind).controls;
    };
    const std::string name =
        std::ranges::any_of(drawn_.contraptions, controls) ? site_.name_for(kHallCircuit) : "";
    for (const level::Contraption& one : drawn_.contraptions)
      level.contraptions.push_back({one.kind, traced(one.area), name, site_.heading});
    for (const level::Thing& one : drawn_.things)
      level.things.push_back({one.kind, traced(one.at)});
    for (const level::Item& one : drawn_.items) level.items.push_back({one.kind, traced(one.at)});
  }

  void post_guards() {
    const std::array<std::pair<std::string_view, int>, 2> beats{
        {{"hound", drawing_.beat_tiles + (site_.teaches ? drawing_.lesson_tiles : 0)},
         {"tracker", drawing_.mate_beat_tiles}}};
    for (std::size_t index = 0; index < site_.guards.size(); ++index) {
      const auto [letter_kind, beat_tiles] = beats.at(index);
      const TilePos post = std::ranges::find(drawn_.enemies, letter_kind, &level::Spawn::kind)->at;
      land_.level.enemies.push_back(
          site_.guard_at(index, traced(post), traced(post + TilePos{beat_tiles, 0}).x));
    }
  }

  Land& land_;
  const HallSite& site_;
  const HallDrawing& drawing_;
  level::Level drawn_;
  int top_row_;
  std::vector<int> copies_;  // Of each column.
};

}  // namespace

HallRoom room_for(const HallDrawing& drawing) {
  const level::Level drawn = level::read_sketch(drawing.sketch);
  const int way_in = way_in_row(drawn);
  return {drawn.tiles.width() - 1, way_in, drawn.tiles.height() - 2 - way_in};
}

Encounter build_drawn_hall(Land& land, const HallSite& site, int floor_row, const Order& order,
                           Random& random) {
  return Tracer(land, site, floor_row, random).trace(order);
}

}  // namespace hollowrun::gen
