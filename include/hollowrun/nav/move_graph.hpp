#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "hollowrun/core/sparse_rows.hpp"
#include "hollowrun/nav/edge.hpp"
#include "hollowrun/nav/places.hpp"
#include "hollowrun/nav/survey.hpp"

namespace hollowrun::nav {

/// Where a body with one tuning can go in a level. Its leaps, the edges between a walker's floors,
/// are found by running the real physics. Its steps, the plain edges from a place to its
/// neighbours, are far more, and are worked out when they are asked for.
class MoveGraph {
 public:
  MoveGraph(const physics::Layout& layout, const physics::Tuning& tuning);
  /// The same graph, sooner if the cache has seen a level much like this one.
  MoveGraph(const physics::Layout& layout, const physics::Tuning& tuning, SurveyCache& cache);
  /// `model` is another body's graph of this level. If that body differs only in running faster and
  /// in its moves, its easy leaps that take neither are adopted untried.
  MoveGraph(const physics::Layout& layout, const physics::Tuning& tuning, const MoveGraph& model);

  const physics::Tuning& tuning() const { return tuning_; }
  const Places& places() const { return places_; }

  /// In the order of the places that they leave. A leap's id is its index here.
  const std::vector<Edge>& leaps() const { return leaps_.items(); }
  std::span<const Edge> leaps_from(PlaceId place) const { return leaps_from({place, place}); }
  std::span<const Edge> leaps_from(const Floor& floor) const {
    return leaps().empty() ? std::span<const Edge>{} : leaps_.rows(floor.first, floor.last);
  }
  EdgeId id_of(const Edge& leap) const { return static_cast<EdgeId>(&leap - leaps().data()); }
  bool is_leap(EdgeId id) const { return id < first_step(); }

  Edge edge(EdgeId id) const;

  /// Calls `visit(id, edge)` for each leap and each step.
  template <typename Visit>
  void for_each_edge_from(PlaceId place, Visit visit) const {
    for (const Edge& leap : leaps_from(place)) visit(id_of(leap), leap);
    if (tuning_.flies) return for_each_flight_from(place, visit);
    const Floor& floor = places_.floor_of(place);
    if (place > floor.first) visit(step_id(place, kBack), walk(place, kBack));
    if (place < floor.last) visit(step_id(place, kOn), walk(place, kOn));
  }

  /// What a flier takes over a gap with nothing in the way.
  int flight_ticks(TilePos gap) const {
    // A diagonal takes no longer, but costing it a tick more keeps flights straight.
    return std::max(magnitude(gap.x), magnitude(gap.y)) * fly_ticks_ +
           std::min(magnitude(gap.x), magnitude(gap.y));
  }

 private:
  static constexpr TilePos kBack{-1, 0};
  static constexpr TilePos kOn{1, 0};
  static constexpr int kWays = 9;  // From -1,-1 to 1,1.

  static int ticks_for_a_tile(int speed) {
    return std::max(1, (kUnitsPerTile + speed / 2) / speed);
  }
  bool can_leap() const { return !tuning_.flies && tuning_.jump_speed > 0; }
  void survey(const physics::Layout& layout, std::span<const Edge> known_leaps);
  /// With the long ones that they leave wanting.
  void keep_leaps(const RegionSurveys& surveys, const physics::Layout& layout);

  EdgeId first_step() const { return static_cast<EdgeId>(leaps().size()); }
  EdgeId step_id(PlaceId from, TilePos way) const {
    return first_step() + from * kWays + (way.y + 1) * 3 + way.x + 1;
  }

  Edge walk(PlaceId from, TilePos way) const {
    const Footing footing = places_[from].footing;
    const int dry_ticks = footing == Footing::vine ? climb_ticks_ : walk_ticks_;
    return {.from = from,
            .to = from + way.x,
            .ticks = footing == Footing::water ? swim_ticks_ : dry_ticks};
  }

  Edge flight(TilePos from, TilePos way) const {
    const OpenAir& air = places_.open_air();
    const TilePos to = from + way;
    return {.from = air.tiles().number_of(from),
            .to = air.tiles().number_of(to),
            .ticks = flight_ticks(way),
            .needs_open = air.door_in(from) | air.door_in(to) | air.door_in({to.x, from.y}) |
                          air.door_in({from.x, to.y})};
  }

  template <typename Visit>
  void for_each_flight_from(PlaceId place, Visit visit) const {
    const TileSet& open = places_.open_air().tiles();
    const TilePos at = open.tile_numbered(place);
    for (int down = -1; down <= 1; ++down) {
      // It cuts no corners.
      if (!open.contains({at.x, at.y + down})) continue;
      for (int across = -1; across <= 1; ++across) {
        const TilePos way{across, down};
        if (way == TilePos{} || !open.contains({at.x + across, at.y})) continue;
        if (open.contains(at + way)) visit(step_id(place, way), flight(at, way));
      }
    }
  }

  physics::Tuning tuning_;
  Places places_;
  SparseRows<Edge> leaps_;
  int walk_ticks_ = ticks_for_a_tile(tuning_.run_speed);
  int climb_ticks_ = ticks_for_a_tile(tuning_.climb_speed);
  int swim_ticks_ = ticks_for_a_tile(tuning_.swim_speed);
  int fly_ticks_ = ticks_for_a_tile(tuning_.air_speed);
};

}  // namespace hollowrun::nav
