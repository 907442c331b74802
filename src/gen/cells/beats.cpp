#include <algorithm>
#include <limits>

#include "cells/courses.hpp"
#include "hollowrun/core/flood.hpp"

namespace hollowrun::gen {
namespace {

constexpr int kOffRoute = std::numeric_limits<int>::max();
constexpr int kBreathTiles = 3;  // Of plain floor between two stretches.
constexpr int kShortestStretchTiles = 6;
constexpr int kLongestStretchTiles = 30;
constexpr int kBeatsBetweenPauses = 3;
constexpr int kLeastIdeas = 8;  // A player may pass some by.
constexpr int kLongestWayRoundCells = 11;
constexpr int kSideCoursePercent = 55;
constexpr int kSideIdeaPercent = 35;
constexpr int kMostCrowdingWithCourses = 55;
constexpr int kCoursePercentPerRestart = 15;
// The share of usual courses that lie over harm, by difficulty.
constexpr std::array<int, kHardest> kHarmPercent{15, 40, 70, 90, 100, 100, 100, 100, 100, 100};

/// How the route first passes through a cell.
struct Visit {
  int step = kOffRoute;
  int heading = 0;
};

Grid<Visit> visits_of(const Plan& plan) {
  Grid<Visit> visits(plan.width(), plan.height());
  const std::vector<TilePos> route = route_of(plan);
  for (int step = static_cast<int>(route.size()) - 1; step > 0; --step) {
    const int heading = route[step].x - route[step - 1].x;
    if (heading != 0) visits[route[step]] = visits[route[step - 1]] = {step, heading};
  }
  return visits;
}

/// Floor that is free for a beat, and the cell in its middle.
struct Slot : Stretch {
  TilePos cell;
  Visit visit;
};

class Composer {
 public:
  Composer(Strata& strata, const Plan& plan, const Order& order)
      : strata_(strata),
        plan_(plan),
        dry_plan_(plan),
        order_(order),
        shape_(order.zone->beats),
        random_(order.stream("beats")),
        visits_(visits_of(plan)),
        pits_left_(order.pits.count - strata.kept_pits()) {}

  void compose() {
    for (int row = 0; row < strata_.rows(); ++row) find_slots(row);
    random_.shuffle(slots_);
    std::ranges::stable_sort(slots_, {}, [](const Slot& slot) { return slot.visit.step; });
    const auto on_route = std::ranges::count_if(
        slots_, [](const Slot& slot) { return slot.visit.step != kOffRoute; });
    for (int index = 0; index < on_route; ++index)
      rooms_for_idea_ += int{slots_[index].width() >= least_width(shape_.idea)};
    for (int index = 0; index < std::ssize(slots_); ++index) {
      if (!random_.percent(100 - kCoursePercentPerRestart * order_.attempt *
                                     int{order_.exact_crowding() > 0}))
        continue;
      if (index < on_route) {
        compose_on_route(slots_[index], static_cast<int>(100 * index / on_route));
      } else if (random_.percent(kSideCoursePercent)) {
        const bool idea = random_.percent(kSideIdeaPercent) && lay(slots_[index], shape_.idea, 1);
        if (!idea) lay_other(slots_[index], 1);
      }
    }
  }

 private:
  bool is_free(int x, int row) const {
    return is_spare_floor(strata_, plan_, x, row) && !plan_.is_dead_end(strata_.cell_at(x, row));
  }

  void find_slots(int row) {
    for (int left = 0; left < strata_.width(); ++left) {
      int right = left;
      while (is_free(right, row)) ++right;
      const int count = (right - left) / (kLongestStretchTiles + kBreathTiles) + 1;
      const int pitch = (right - left + kBreathTiles) / count;
      for (int index = 0; index < count && right - left >= kShortestStretchTiles; ++index) {
        const Stretch stretch{row, left + index * pitch, left + (index + 1) * pitch - kBreathTiles};
        const TilePos cell = strata_.cell_at(stretch.left + stretch.width() / 2, row);
        slots_.push_back({stretch, cell, visits_[cell]});
      }
      left = right;
    }
  }

  /// The zone's idea comes at every other beat that has room for it: shown, developed, twisted.
  /// Where few have room, it comes at each; a climb or a walk parts them.
  void compose_on_route(const Slot& slot, int progress_percent) {
    const int intensity = 1 + int{progress_percent > 60} - int{progress_percent < 15};
    const bool has_room = slot.width() >= least_width(shape_.idea);
    const int at_hand = ideas_ + rooms_for_idea_;
    rooms_for_idea_ -= int{has_room};
    const bool repeats = last_ == shape_.idea && last_row_ == slot.row;
    const bool is_wanted = at_hand <= (repeats ? kLeastIdeas - 2 : kLeastIdeas);
    const bool tires = ++beats_since_pause_ > kBeatsBetweenPauses + order_.difficulty / 4;
    // The route shows a glide early, where a miss is only a ducking.
    if (order_.moves.glide && !has_glide_ && ideas_ > 0 && at_hand > kLeastIdeas / 2 &&
        lay(slot, Feature::mere, 1)) {
      has_glide_ = true;
    } else if ((is_wanted || (!tires && last_ != shape_.idea)) &&
               lay(slot, shape_.idea, std::min(ideas_, 2))) {
      ++ideas_;
    } else if (tires || !lay_other(slot, intensity)) {
      pause(slot);
    }
  }

  /// Rests and hunts take turns.
  void pause(const Slot& slot) {
    (strata_.rests.size() <= strata_.hunts.size() ? strata_.rests : strata_.hunts)
        .push_back(slot.cell);
    beats_since_pause_ = 0;
    last_.reset();
  }

  bool lay_other(const Slot& slot, int intensity) {
    std::array<int, kFeatureNames.size()> weights = shape_.weights;
    if (last_) weights.at(static_cast<std::size_t>(*last_)) = 0;
    while (const std::optional<Feature> feature = draw_weighted<Feature>(random_, weights)) {
      if (lay(slot, *feature, intensity)) return true;
      weights.at(static_cast<std::size_t>(*feature)) = 0;
    }
    return false;
  }

  bool is_roofed(Stretch stretch) const {
    for (int x = stretch.left; x < stretch.right; ++x) {
      if (stretch.row == 0 || strata_.at(x, stretch.row - 1).hole) return false;
    }
    return true;
  }

  bool draw_harm(const Slot& slot, Feature feature, int intensity) {
    const Stake stake = plan_.stakes[slot.cell];
    const auto is_safe = [&](int x) {
      return plan_.stakes[strata_.cell_at(x, slot.row)] == Stake::safe;
    };
    const bool by_safe_way = stake == Stake::safe || is_safe(slot.left) || is_safe(slot.right - 1);
    const bool shows_idea = feature == shape_.idea && intensity == 0;
    if (!design_of(feature).may_harm || pits_left_ <= 0 || by_safe_way || shows_idea) return false;
    return stake == Stake::dangerous || random_.percent(kHarmPercent.at(order_.difficulty - 1));
  }

  /// A sump stops whoever cannot dive, so it goes only where there is a way round.
  bool try_sump(Stretch stretch) {
    const TilePos cell = strata_.cell_at(stretch.left, stretch.row);
    if (cell == strata_.cell_at(stretch.right - 1, stretch.row) || plan_.in_open_space(cell) ||
        plan_.sections[cell] != plan_.sections[cell + kRight]) {
      return false;
    }
    dry_plan_.close(cell, kRight);
    const std::vector<TilePos> near = cells_near(dry_plan_, cell, kLongestWayRoundCells);
    if (std::ranges::count(near, cell + kRight) > 0) return true;
    dry_plan_.open(cell, kRight);
    return false;
  }

  bool lay(const Slot& slot, Feature feature, int intensity) {
    const FeatureDesign& design = design_of(feature);
    if (slot.width() < design.width.least) return false;
    const int width = std::min(
        slot.width(),
        design.width.most - (intensity == 0 ? (design.width.most - design.width.least) / 2 : 0));
    const int left = slot.left + random_.below(slot.width() - width + 1);
    const Stretch stretch{slot.row, left, left + width};
    const bool roofed = is_roofed(stretch);
    if (feature == Feature::squeeze && !(roofed && order_.moves.slide)) return false;
    if (feature == Feature::portcullis && !(roofed && order_.allows(level::ContraptionKind::gate)))
      return false;
    Course course{stretch, feature, intensity, slot.visit.heading};
    if (course.heading == 0) course.heading = random_.either_way();
    course.harms = draw_harm(slot, feature, intensity);
    course.roofed = roofed;
    course.sump = feature == Feature::pool && roofed && intensity > 0 && try_sump(stretch);
    pits_left_ -= int{course.harms};
    strata_.keep(stretch, design.headroom, design.bed);
    strata_.courses.push_back(course);
    last_ = feature;
    last_row_ = slot.row;
    return true;
  }

  static int least_width(Feature feature) { return design_of(feature).width.least; }

  Strata& strata_;
  const Plan& plan_;
  Plan dry_plan_;  // Without the passages that sumps close.
  const Order& order_;
  const BeatShape& shape_;
  Random random_;
  Grid<Visit> visits_;
  std::vector<Slot> slots_;
  std::optional<Feature> last_;
  int pits_left_;
  bool has_glide_ = false;
  int last_row_ = 0;
  int ideas_ = 0;
  int rooms_for_idea_ = 0;  // In the slots that are still to come on the route.
  int beats_since_pause_ = 0;
};

}  // namespace

void set_beats(Strata& strata, const Plan& plan, const Order& order) {
  if (order.exact_crowding() <= kMostCrowdingWithCourses) Composer(strata, plan, order).compose();
}

}  // namespace hollowrun::gen
