#include <algorithm>
#include <limits>

#include "goals.hpp"
#include "plan/plan.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kStartOnLeftPercent = 70;
constexpr int kDepthWorthCells = 10;
constexpr int kArenaCells = 4;
constexpr Range kSurfaceRunCells{7, 22};
constexpr int kShortestSurfaceRunCells = 4;

/// The surface is laid first, in long runs, so that the hills roll on unbroken.
void lay_surface(Plan& plan, Random& random) {
  int run_left = draw(random, kSurfaceRunCells);
  for (int x = 0; x + 1 < plan.width(); ++x) {
    if (--run_left > 0 || plan.width() - x <= kShortestSurfaceRunCells) {
      plan.open({x, 0}, kRight);
    } else {
      run_left = draw(random, kSurfaceRunCells);
    }
  }
}

/// Along the bottom, in the corner away from the start, with one way in.
void lay_arena(Plan& plan) {
  const bool on_right = plan.start.x < plan.width() / 2;
  const int y = plan.height() - 1;
  plan.arena = {on_right ? plan.width() - kArenaCells : 0, y, kArenaCells, 1};
  plan.exit = {on_right ? plan.width() - 1 : 0, y};
  for_each_tile(*plan.arena, [&](TilePos cell) { plan.open(cell, on_right ? kLeft : kRight); });
}

/// A depth-first search that sometimes goes back to an earlier cell before it has to.
class Digger {
 public:
  Digger(Plan& plan, const MazeShape& shape, Random& random)
      : plan_(plan), shape_(shape), random_(random), seen_(plan.width(), plan.height()) {}

  void dig() {
    enter(plan_.start, kRight);
    while (!trail_.empty()) {
      if (random_.percent(shape_.branch_percent)) {
        std::swap(trail_.back(), trail_[random_.below(static_cast<int>(trail_.size()))]);
      }
      const Step step = trail_.back();
      if (const auto way = choose_way(step)) {
        plan_.open(step.cell, *way);
        enter(step.cell + *way, *way);
      } else {
        trail_.pop_back();
      }
    }
  }

 private:
  struct Step {
    TilePos cell;
    TilePos heading;
  };

  /// Takes in the cell, and any run that was laid through it beforehand.
  void enter(TilePos cell, TilePos heading) {
    seen_[cell] = 1;
    trail_.push_back({cell, heading});
    for (const TilePos way : {kLeft, kRight}) {
      if (plan_.is_open(cell, way) && seen_[cell + way] == 0) enter(cell + way, way);
    }
  }

  std::optional<TilePos> choose_way(Step step) {
    const auto is_fresh = [&](TilePos way) {
      return plan_.may_open(step.cell, way) && seen_[step.cell + way] == 0;
    };
    if (is_fresh(step.heading) && random_.percent(shape_.straight_percent)) return step.heading;
    std::optional<TilePos> chosen;
    int total_weight = 0;
    for (const TilePos way : kFourWays) {
      if (!is_fresh(way)) continue;
      const int weight = way.y == 0 ? shape_.across_weight : shape_.upright_weight;
      total_weight += weight;
      if (random_.below(total_weight) < weight) chosen = way;
    }
    return chosen;
  }

  Plan& plan_;
  const MazeShape& shape_;
  Random& random_;
  Grid<std::uint8_t> seen_;
  std::vector<Step> trail_;
};

/// The dead end that is furthest off, both by the passages and as the crow flies; or, for a
/// way that is to be climbed again, the deepest that is a fair way round.
TilePos furthest_dead_end(const Plan& plan, bool wants_depth) {
  const Grid<int> steps = steps_from(plan, plan.start);
  TilePos best;
  int best_score = std::numeric_limits<int>::min();
  for_each_tile(plan.bounds(), [&](TilePos cell) {
    const int score = wants_depth ? kDepthWorthCells * cell.y -
                                        magnitude(steps[cell] - plan.width() - plan.height())
                                  : steps[cell] + 2 * (magnitude(cell.x - plan.start.x) + cell.y);
    if (plan.passages(cell) != 1 || cell == plan.start || score <= best_score) return;
    best = cell;
    best_score = score;
  });
  return best;
}

}  // namespace

Plan grow_maze(const Order& order) {
  Random random = order.stream("maze");
  Plan plan(order.size);
  plan.start = {random.percent(kStartOnLeftPercent) ? 0 : plan.width() - 1, 0};
  lay_surface(plan, random);
  if (order.boss != nullptr) lay_arena(plan);
  Digger(plan, order.zone->maze, random).dig();
  if (!plan.arena)
    plan.exit = furthest_dead_end(plan, whereabouts_of(order.goal) == Whereabouts::deepest);
  return plan;
}

}  // namespace hollowrun::gen
