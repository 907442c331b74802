#pragma once

#include <optional>
#include <span>
#include <vector>

#include "hollowrun/app/practice.hpp"
#include "hollowrun/render/vignette.hpp"
#include "play/berth.hpp"
#include "play/move_lessons.hpp"

namespace hollowrun::app {

class Game;

/// Demonstrates a move in a corner of the screen, while the player is at a place that calls for it
/// and has not yet made it a couple of times. It goes as soon as the move is made, and during a
/// chase. It must not outlive the world or the practice.
class Tutor {
 public:
  Tutor(const sim::World& world, Practice& practice) : world_(&world), practice_(&practice) {}

  void tick(const sim::State& state, const sim::Events& events);
  /// Null if none is.
  const MoveLesson* shown() const { return demonstration_ ? &demonstration_->lesson() : nullptr; }
  /// Keeps clear of `taken`, which may be empty, and of the actors. Gives the area that it took.
  render::Rect draw(Game& game, float between, render::Rect taken = {},
                    std::span<const render::Rect> actors = {});

 private:
  bool is_needed(const MoveLesson& lesson) const;
  const MoveLesson* lesson_at(TilePos at) const;
  void note_moves(const Moment& now);
  void play_on();
  void draw_keys(Game& game, render::Point centre) const;

  const sim::World* world_;
  Practice* practice_;
  std::optional<Demonstration> demonstration_;
  std::optional<render::Vignette> vignette_;  // Of that, once it has been drawn.
  bool is_on_right_ = false;  // Behind the player, so that it hides nothing that lies ahead.
  int away_ticks_ = 0;        // Since the player was last where it is called for.
  int owed_percent_ = 0;      // Of a step of the demonstration.
  Berth berth_;
  std::vector<const level::Prompt*> answered_;  // Where the move has been made.
};

}  // namespace hollowrun::app
