#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "hollowrun/app/play_screen.hpp"
#include "hollowrun/app/practice.hpp"
#include "hollowrun/render/point.hpp"
#include "play/berth.hpp"
#include "play/lessons.hpp"

namespace hollowrun::app {

class Game;

/// Shows one brief lesson at a time, and none during a chase. The level's own show while the player
/// is in their areas, until they have been done. Any other that `coaching` covers shows when it is
/// first of use, until it has once been read. Moves are left to the Tutor. It must not outlive the
/// world or the practice.
class Coach {
 public:
  Coach(const sim::World& world, Coaching coaching, Practice& practice);

  /// With `has_to_wait`, it volunteers nothing new.
  void tick(const sim::State& state, const sim::Events& events, bool has_to_wait = false);
  /// Null if none is.
  const Lesson* shown() const { return shown_; }
  /// The point in the level over what the lesson is about, while its card is in its place.
  std::optional<Vec> subject() const { return berth_.is_in() ? subject_ : std::nullopt; }
  /// Keeps clear of the actors' areas. Gives the area that it took.
  render::Rect draw(Game& game, float between, std::span<const render::Rect> actors = {});

 private:
  const Lesson* placed_lesson(const Moment& now) const;
  const Lesson* fresh_lesson(const Moment& now) const;
  const Lesson* wanted_lesson(const Moment& now, bool has_to_wait);
  void note_learning(const Moment& now);

  const sim::World* world_;
  Practice* practice_;
  std::vector<const Lesson*> announcements_;  // Until each has been read.
  std::vector<const Lesson*> syllabus_;       // What it may volunteer, the most pressing first.
  // Those shown in this level that have something to do, which may come after the card has gone.
  std::set<const Lesson*> met_;
  std::set<const Lesson*> done_;
  const Lesson* volunteered_ = nullptr;
  const Lesson* shown_ = nullptr;
  std::optional<Vec> subject_;
  Berth berth_;
  int read_ticks_ = 0;     // For which the lesson shown has been in its place.
  int waited_ticks_ = 0;   // Since one was volunteered.
  int resting_ticks_ = 0;  // Left, before another is volunteered.
};

}  // namespace hollowrun::app
