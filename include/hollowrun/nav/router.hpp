#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "hollowrun/nav/alt_landmarks.hpp"
#include "hollowrun/nav/areas.hpp"
#include "hollowrun/nav/dijkstra.hpp"

namespace hollowrun::nav {

/// Asks the areas whether there is a way, and then finds it on the move graph.
class Router {
 public:
  Router(const physics::Layout& layout, const physics::Tuning& tuning);
  explicit Router(std::shared_ptr<const MoveGraph> graph);

  const MoveGraph& graph() const { return *graph_; }
  const Places& places() const { return graph_->places(); }

  /// Does now what the first route would otherwise wait for. Any thread may call it.
  void prepare() const;

  /// At most 4% longer than the best. It takes none of the `shunned` leaps, and enters no
  /// place that is barred.
  std::optional<Route> route(PlaceId from, PlaceId to, Permit permit,
                             std::span<const EdgeId> shunned = {},
                             const std::function<bool(PlaceId)>& is_barred = {}) const;

  /// Of the places that can be reached, the nearest to `target` in a straight line. A mover is
  /// never that, unless it is `from`.
  PlaceId nearest_reachable(PlaceId from, Vec target, Permit permit) const;

 private:
  struct LazyLandmarks {
    std::once_flag measured;
    std::optional<AltLandmarks> landmarks;
  };

  /// Once it is prepared.
  int least_ticks(PlaceId from, PlaceId to) const;
  /// Calls `stop(area)` for the areas that can be reached, until it is true. Says whether it was.
  template <typename Stop>
  bool visit_areas(PlaceId from, Permit permit, Stop stop) const;

  std::shared_ptr<const MoveGraph> graph_;
  Areas areas_;
  std::vector<Box> extents_;  // Of each area's places.
  std::unique_ptr<LazyLandmarks> lazy_ = std::make_unique<LazyLandmarks>();
};

}  // namespace hollowrun::nav
