#include <map>
#include <sstream>

#include "desktop.hpp"

namespace hollowrun {
namespace {

/// What one way of playing presses for each word of a tour.
struct Hand {
  std::string name;
  std::map<std::string, std::string> controls;

  friend void PrintTo(const Hand& hand, std::ostream* out) { *out << hand.name; }
};

Hand pad_hand(const std::string& part) {
  Hand hand{part, {{"yes", "a"}, {"no", "b"}, {"pause", "start"}, {"map", "select"}}};
  for (const std::string way : {"up", "down", "left", "right"}) {
    hand.controls[way] = std::string(part).append("_").append(way);
  }
  return hand;
}

Hand keyboard_hand() {
  return {"keyboard",
          {{"yes", "Return"},
           {"no", "Escape"},
           {"pause", "p"},
           {"map", "m"},
           {"up", "Up"},
           {"down", "Down"},
           {"left", "Left"},
           {"right", "Right"}}};
}

class RealTour : public Desktop, public testing::WithParamInterface<Hand> {
 protected:
  /// A word is a control to tap, or after `=` the screen that must then show.
  void follow(const std::string& tour) {
    std::istringstream words(tour);
    for (std::string word; words >> word;) {
      if (word.starts_with('=')) {
        await(word.substr(1));
      } else if (GetParam().name == "keyboard") {
        keys({GetParam().controls.at(word)});
      } else {
        game->tap({GetParam().controls.at(word)});
      }
    }
  }
};

TEST_P(RealTour, OneDeviceAloneWorksTheScreens) {
  game->panel().has_pad = true;
  open("title");
  follow("up up yes =options left up up yes =controls yes =bindings no =controls no =options");
  follow("up yes =assists no =options no =title");
  follow("up yes =saved_runs no =title up up yes =custom down yes =text no =custom up yes =play");
  follow(
      "map =map no =play pause =pause down down down yes =how_to_play no =pause up up up up yes "
      "=title");
  quit();
  EXPECT_LT(saved_settings().volume, formats::Settings{}.volume);
  close();

  game->panel().has_pad = true;
  open("title");
  follow("down down yes =slots yes =story yes no =island yes =city right pause =island");
  follow("map =chart no =island pause =camp down down yes =journal no =camp up up up yes =title");
}

INSTANTIATE_TEST_SUITE_P(By, RealTour,
                         testing::Values(keyboard_hand(), pad_hand("dpad"), pad_hand("stick")));

}  // namespace
}  // namespace hollowrun
