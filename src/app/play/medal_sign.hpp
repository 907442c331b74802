#pragma once

#include <optional>

#include "hollowrun/render/trophies.hpp"
#include "hollowrun/sim/run.hpp"
#include "play/medal_search.hpp"

namespace hollowrun::app {

class Game;

/// Says briefly, at the top of the screen, that `unseen` is lost or that `trapper` is reached.
class MedalSign {
 public:
  /// What a resumed run had already lost or reached is no news.
  MedalSign(const sim::State& state, const sim::World& world);

  void tick(Game& game, const sim::Run& run, const sim::World& world, const MedalSearch& search);
  const std::optional<render::MedalCard>& shown() const { return shown_; }
  /// Keeps below `taken`, which may be empty. Gives the area that it took.
  render::Rect draw(Game& game, float between, render::Rect taken) const;

 private:
  int chases_;
  int trapped_;
  std::optional<render::MedalCard> shown_;
  int shown_ticks_ = 0;
};

}  // namespace hollowrun::app
