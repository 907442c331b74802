#pragma once

#include <memory>
#include <optional>

#include "quick/level_order.hpp"

namespace hollowrun::app {

/// What lies behind the title: a bot playing fresh levels, one zone after another. The levels are
/// made when it is drawn, so it costs nothing where nobody looks.
class Showcase {
 public:
  explicit Showcase(Game& game);
  ~Showcase();

  bool has_begun() const { return scene_ != nullptr; }
  void tick();
  void draw(float between);

 private:
  struct Scene;

  void order_next();

  Game& game_;
  std::size_t zone_index_ = 0;
  std::optional<LevelOrder> next_;
  std::unique_ptr<Scene> scene_;
};

}  // namespace hollowrun::app
