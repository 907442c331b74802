#pragma once

#include <string_view>

#include "driver.hpp"
#include "hollowrun/campaign/places.hpp"
#include "hollowrun/campaign/town.hpp"

namespace hollowrun::app {

/// A bot that plays a campaign through the game's screens, by buttons alone. What it cannot do
/// throws, saying where it was.
class Traveller {
 public:
  explicit Traveller(Driver& driver) : driver_(&driver) {}

  /// Valid while the island's screen is open, on top or not.
  const campaign::Campaign& campaign() const { return *campaign_; }

  // From the title. A new island's opening is skipped.
  void start(std::string_view slot = "Slot 1");
  void resume();

  /// Goes through every scene that is due. `see` is called once for each beat.
  void watch_story(const std::function<void()>& see = {});

  /// In a city: along the street to a door.
  void stroll_to(campaign::Premises premises);

  /// By the chart if it has been there, and otherwise on foot.
  void go_to(campaign::Place place);
  /// Goes to the cave that the game points to, by way of a city and its shop if need be.
  void go_to_next_cave();
  void enter_next_cave();
  /// Into the cave at hand.
  void go_in();
  /// Plays for this long, or until the results show. Says whether they do.
  bool play(int most_ticks);
  /// Plays until the results show.
  void win_cave();
  /// Wins, and goes back to the island. `read` is shown the results.
  void clear_cave(const std::function<void(const Facts&)>& read = {});

 private:
  void await(std::string_view screen);
  void find_island();
  void walk_to(TilePos target);
  void visit_city();

  Driver* driver_;
  const campaign::Campaign* campaign_ = nullptr;
};

}  // namespace hollowrun::app
