#include <algorithm>

#include "hollowrun/core/parallel.hpp"
#include "hollowrun/core/sparse_rows.hpp"
#include "hollowrun/nav/survey.hpp"

// The survey's part that shares a level out in regions, and tells which of them an edit touches.
namespace hollowrun::nav {
namespace {

int regions_in(int length_tiles) { return (length_tiles + kRegionTiles - 1) / kRegionTiles; }

int region_holding(const Place& place, TileRect bounds) {
  // A mover's track may leave the map.
  const TilePos at = place.tile();
  return std::clamp(at.y, 0, bounds.height - 1) / kRegionTiles * regions_in(bounds.width) +
         std::clamp(at.x, 0, bounds.width - 1) / kRegionTiles;
}

/// Every floor, cut where it passes from one region to another.
SparseRows<Floor> stretches_by_region(const Places& places, TileRect bounds) {
  const auto region_of = [&](PlaceId place) { return region_holding(places[place], bounds); };
  const auto list_stretches = [&](auto add) {
    for (const Floor& floor : places.floors()) {
      for (PlaceId first = floor.first, last = first; last <= floor.last; ++last) {
        if (last < floor.last && region_of(last + 1) == region_of(last)) continue;
        add(region_of(last), {first, last});
        first = last + 1;
      }
    }
  };
  return {region_count(bounds), list_stretches};
}

void add_changed_tiles(std::vector<Box>& edits, const physics::Layout& a,
                       const physics::Layout& b) {
  for_each_tile(a.bounds(), [&](TilePos at) {
    if (a.square(at).tile != b.square(at).tile) edits.push_back(box_of(at));
  });
}

/// The lanes of traps that are not in both lists. It is quickest if those that are keep their
/// order.
void add_changed_lanes(std::vector<Box>& edits, const std::vector<level::Trap>& before,
                       const std::vector<level::Trap>& after) {
  auto kept = after.begin();
  for (const level::Trap& trap : before) {
    if (kept != after.end() && *kept == trap) {
      ++kept;
    } else {
      edits.push_back(box_of(lane_of(trap)));
    }
  }
  for (; kept != after.end(); ++kept) edits.push_back(box_of(lane_of(*kept)));
}

/// An edit at one end of a floor can matter at the other, so all of such a floor counts as edited.
void add_changed_floors(std::vector<Box>& edits, const Places& own, const Places& other) {
  for (const Floor& floor : own.floors()) {
    const PlaceId first = other.counterpart(floor.first, own);
    bool same = first != kNowhere &&
                other.floor_of(first) == Floor{first, first + floor.last - floor.first};
    Box extent = kNoBox;
    for (PlaceId place = floor.first; place <= floor.last; ++place) {
      same = same && other[first + place - floor.first].feet == own[place].feet;
      extent = extent.joined(box_of(own[place].tile()));
    }
    if (!same) edits.push_back(extent);
  }
}

std::vector<Box> edits_between(const physics::Layout& old_layout, const Places& old_places,
                               const physics::Layout& layout, const Places& places) {
  std::vector<Box> edits;
  add_changed_tiles(edits, old_layout, layout);
  add_changed_lanes(edits, old_layout.traps(), layout.traps());
  add_changed_floors(edits, old_places, places);
  add_changed_floors(edits, places, old_places);
  return edits;
}

}  // namespace

int region_count(TileRect bounds) { return regions_in(bounds.width) * regions_in(bounds.height); }

void for_each_region(const Places& places, TileRect bounds, std::span<const Edge> known_leaps,
                     const std::function<void(int, const Region&)>& work) {
  const SparseRows<Floor> stretches = stretches_by_region(places, bounds);
  const SparseRows<Edge> known(region_count(bounds), [&](auto add) {
    for (const Edge& leap : known_leaps) add(region_holding(places[leap.from], bounds), leap);
  });
  parallel_for(region_count(bounds), core_count(), [&](int index) {
    const int x = index % regions_in(bounds.width) * kRegionTiles;
    const int y = index / regions_in(bounds.width) * kRegionTiles;
    const TileRect tiles{x, y, std::min(kRegionTiles, bounds.width - x),
                         std::min(kRegionTiles, bounds.height - y)};
    work(index, {tiles, stretches[index], known[index]});
  });
}

void complete(RegionSurveys& surveys, const Places& places, const physics::Tuning& tuning,
              const physics::Layout& layout, std::span<const Edge> known_leaps) {
  surveys.resize(region_count(layout.bounds()));
  for_each_region(places, layout.bounds(), known_leaps, [&](int index, const Region& region) {
    if (!surveys[index]) surveys[index] = survey_region(region, places, tuning, layout);
  });
}

const RegionSurveys& SurveyCache::surveys_of(const Places& places, const physics::Tuning& tuning,
                                             const physics::Layout& layout) {
  const bool comparable = last_ && last_->layout.bounds() == layout.bounds() &&
                          last_->layout.doors() == layout.doors() &&
                          last_->layout.movers() == layout.movers();
  if (comparable) {
    const std::vector<Box> edits = edits_between(last_->layout, last_->places, layout, places);
    for (std::optional<RegionSurvey>& survey : surveys_) {
      const auto saw = [&](const Box& edit) { return survey->seen.overlaps(edit); };
      if (std::ranges::any_of(edits, saw)) {
        survey.reset();
        continue;
      }
      for (Edge& leap : survey->leaps) {
        leap.from = places.counterpart(leap.from, last_->places);
        leap.to = places.counterpart(leap.to, last_->places);
      }
    }
  } else {
    surveys_.clear();
  }
  last_.reset();
  complete(surveys_, places, tuning, layout);
  last_ = {layout, places};
  return surveys_;
}

}  // namespace hollowrun::nav
