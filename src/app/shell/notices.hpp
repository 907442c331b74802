#pragma once

#include <string>
#include <vector>

#include "hollowrun/render/widgets.hpp"

namespace hollowrun::app {

/// The lines that the game is telling the player, each for long enough to be read.
class Notices {
 public:
  /// False if the same words are already showing.
  bool add(std::string words, bool is_fault);
  void tick();
  void draw(render::Widgets& widgets) const;
  std::vector<std::string> lines() const;

 private:
  struct Notice {
    std::string words;
    bool is_fault = false;
    int ticks_left = 0;
  };

  std::vector<Notice> notices_;  // Those past the first few wait their turn.
};

}  // namespace hollowrun::app
