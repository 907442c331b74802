#include "hollowrun/level/goal.hpp"

#include <algorithm>
#include <array>

namespace hollowrun::level {
namespace {

constexpr Message kReachExit = marked("Reach the exit");

constexpr std::array<GoalDesign, kGoalKinds> kGoalDesigns{{
    {"keys", marked_in("goal", "Keys"), marked("Find the keys, open the doors, reach the exit"),
     kReachExit, kReachExit},
    {"heist", marked_in("goal", "Heist"),
     marked("Take the idol from the deepest vault, and carry it back here"),
     marked("Find the idol"), marked("Carry it back to where you began"), 0, true},
    {"rescue", marked_in("goal", "Rescue"),
     marked("Free the moles, and lead them out. They dig in when you sneak"),
     marked("Free the moles"), marked("Lead them to the exit"), 12, true},
    {"thief", marked_in("goal", "Thief"),
     marked("It has the exit's key. Run it down, or wait where it will come back"),
     marked("Catch the thief"), kReachExit},
    {"escape", marked_in("goal", "Escape"),
     marked("A wheel far below opens this exit, and lets in the flood. Learn the way"),
     marked("Turn the wheel far below"), marked("Climb to the exit!"), 20},
    {"bounty", marked_in("goal", "Bounty"),
     marked("An outlaw guards the exit. A stomp breaks one plate, and the terrain two"),
     marked("Beat the outlaw at the exit"), kReachExit},
    {"beacons", marked_in("goal", "Beacons"),
     marked("Light them all. With each one, they see you from farther off"),
     marked("Light the beacons"), marked("Dawn! Reach the exit"), 24},
}};

constexpr auto kOutlaws = std::to_array<Outlaw>({
    {.name = "longear",
     .title = marked_in("outlaw", "Old Longear"),
     .traits = marked("Hears twice as far, and is half blind"),
     .sight_percent = 45,
     .hearing_percent = 200},
    {.name = "squint",
     .title = marked_in("outlaw", "Squint"),
     .traits = marked("Sees even behind it, and is nearly deaf"),
     .sight_percent = 130,
     .hearing_percent = 30,
     .watchful = true},
    {.name = "quickfang",
     .title = marked_in("outlaw", "Quickfang"),
     .traits = marked("Bites in a blink, and fears fire"),
     .wind_up_percent = 65,
     .shuns_fire = true},
    {.name = "nose",
     .title = marked_in("outlaw", "Mother Nose"),
     .traits = marked("Follows your trail, and is slow to rise"),
     .stun_percent = 180,
     .tracks = true},
    {.name = "glutton",
     .title = marked_in("outlaw", "The Glutton"),
     .traits = marked("Shrugs off a stun, and cannot resist bait"),
     .stun_percent = 50,
     .takes_bait = true},
    {.name = "howler",
     .title = marked_in("outlaw", "Howler"),
     .traits = marked("Calls the pack, and is slow to bite"),
     .wind_up_percent = 140,
     .calls = true},
});

}  // namespace

const GoalDesign& design_of(Goal goal) { return kGoalDesigns.at(static_cast<std::size_t>(goal)); }

std::string_view name_of(Goal goal) { return design_of(goal).name; }

std::optional<Goal> goal_named(std::string_view name) {
  const auto* const design = std::ranges::find(kGoalDesigns, name, &GoalDesign::name);
  if (design == kGoalDesigns.end()) return std::nullopt;
  return static_cast<Goal>(design - kGoalDesigns.begin());
}

std::span<const Outlaw> outlaws() { return kOutlaws; }

}  // namespace hollowrun::level
