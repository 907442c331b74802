#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hollowrun/render/widgets.hpp"

// What a run has earned, as the pause menu and the results show it.
namespace hollowrun::render {

class Art;

struct MedalCard {
  enum class Standing : std::uint8_t { open, won, missed, not_on_offer };

  std::string_view figure;
  std::string title;
  std::string asks;
  Standing standing = Standing::open;
  std::string verdict;  // Such as "4.2 s over par".
  std::string remark;   // Such as "With assists"; often empty.
};

/// The hunters of one kind that were finished in one way.
struct Beaten {
  std::string kind;
  std::string title;
  std::string how;
  bool by_terrain = false;
  int count = 1;
};

/// One of the level's secrets.
struct SecretCard {
  std::string_view figure;  // Of a prize that has been taken.
  std::string title;
  bool is_found = false;
};

struct Trophies {
  std::vector<MedalCard> medals;
  std::string time;
  std::string par;
  std::optional<float> share_of_par;  // That the time has taken.
  int gems_banked = 0;
  int gems_at_risk = 0;
  std::vector<Beaten> beaten;
  std::vector<SecretCard> secrets;
  /// How long they have been arriving, one by one. With none, all are there.
  std::optional<int> ceremony_ticks;
};

/// The tick of the ceremony on which a medal strikes its card.
constexpr int stamp_tick(int medal) { return seconds(0.8) + medal * seconds(0.5); }

/// In units of layout.
Point size_of(const Trophies& trophies);
/// `between` runs from 0 to 1 through the ceremony's latest tick.
void draw_trophies(Widgets& widgets, Art& art, const Trophies& trophies, Point corner, float unit,
                   float between);

/// A small plate that says what has just become of a medal, with the middle of its top edge at
/// `at`. Gives the area that it took.
Rect draw_medal_sign(Widgets& widgets, Art& art, const MedalCard& medal, Point at);

}  // namespace hollowrun::render
