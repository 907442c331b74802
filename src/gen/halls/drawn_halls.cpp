#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cells/tracing.hpp"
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

/// How often each column comes, but for the back wall's.
std::vector<int> copies_for(const level::Level& drawn, const HallSite& site, Random& random) {
  std::vector<int> copies(drawn.tiles.width() - 1, 1);
  for (int spare = site.width() - static_cast<int>(copies.size()); spare > 0; --spare)
    ++copies.at(random.pick(site.design->drawing->stretches));
  return copies;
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
        tracing_(drawn_, {site.left, top_row_}, site.heading, copies_for(drawn_, site, random)) {}

  Encounter trace(const Order& order) {
    const TileRect inside{0, 1, drawn_.tiles.width() - 1, drawn_.tiles.height() - 2};
    close_roof();
    trace_tiles(inside, order.zone->pit_tile);
    trace_objects();
    post_guards();
    return {site_.design->name, site_.colour, tracing_.traced(inside),
            tracing_.traced(TilePos{kLookoutAlong, way_in_row(drawn_)}),
            tracing_.traced(drawn_.keys.front().at)};
  }

 private:
  /// The stratum's own ceiling may be higher than the drawing's.
  void close_roof() {
    for (int x = site_.left; x < site_.right; ++x) {
      for (TilePos at{x, top_row_}; !is_solid(land_.tile(at)); --at.y)
        land_.level.tiles[at] = Tile::solid;
    }
  }

  void trace_tiles(TileRect inside, Tile pit_tile) {
    tracing_.copy_tiles(inside, pit_tile, land_.level);
    std::optional<TileRect> pit;
    for_each_tile(inside, [&](TilePos at) {
      if (is_harmful(drawn_.tile(at))) pit = stretched_to(pit.value_or(TileRect{at.x, at.y}), at);
    });
    if (!pit) return;
    land_.level.tiles.fill(tracing_.traced(*pit), pit_tile);
    land_.level.pits.push_back(tracing_.traced(*pit));
  }

  void trace_objects() {
    const auto controls = [](const level::Contraption& one) {
      return design_of(one.kind).controls;
    };
    const bool is_wired = std::ranges::any_of(drawn_.contraptions, controls);
    tracing_.copy_objects(
        [&](const std::string&) { return is_wired ? site_.name_for(kHallCircuit) : ""; },
        land_.level);
  }

  void post_guards() {
    const std::array<std::pair<std::string_view, int>, 2> beats{
        {{"hound", drawing_.beat_tiles + (site_.teaches ? drawing_.lesson_tiles : 0)},
         {"tracker", drawing_.mate_beat_tiles}}};
    for (std::size_t index = 0; index < site_.guards.size(); ++index) {
      const auto [letter_kind, beat_tiles] = beats.at(index);
      const TilePos post = std::ranges::find(drawn_.enemies, letter_kind, &level::Spawn::kind)->at;
      land_.level.enemies.push_back(site_.guard_at(
          index, tracing_.traced(post), tracing_.traced(post + TilePos{beat_tiles, 0}).x));
    }
  }

  Land& land_;
  const HallSite& site_;
  const HallDrawing& drawing_;
  level::Level drawn_;
  int top_row_;
  Tracing tracing_;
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
