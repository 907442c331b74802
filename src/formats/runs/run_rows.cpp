#include "runs/run_rows.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <iterator>
#include <limits>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/text.hpp"

namespace hollowrun::formats {
namespace {

// A letter for each value of an enum, in its order. Files hold the letters, so each keeps its
// meaning for ever, wherever its value moves to.
constexpr std::string_view kFacingLetters = "<>";
constexpr std::string_view kStanceLetters = "gahmcsr";
constexpr std::string_view kFeatLetters = "-SCWGKT";  // Left out if there is none.
constexpr std::string_view kActionLetters = "mwarsf";
constexpr std::string_view kGestureLetters = "-shtw";
constexpr std::string_view kModeLetters = "picsr";

constexpr int kMostShown = 99;  // Hearts, pebbles and wounds.
constexpr int kPastTheEdge = tiles(4);

template <typename Enum>
char letter_of(Enum value, std::string_view letters) {
  return letters.at(static_cast<std::size_t>(value));
}

void write_pose(std::string& text, const replay::ActorPose& pose, char manner) {
  const auto out = std::back_inserter(text);
  fmt::format_to(out, FMT_COMPILE("{} {} {}{}"), pose.feet.x, pose.feet.y,
                 letter_of(pose.facing > 0, kFacingLetters),
                 letter_of(pose.stance, kStanceLetters));
  if (pose.stance == physics::Stance::swinging)
    fmt::format_to(out, FMT_COMPILE(" {} {} "), pose.rope_top.x, pose.rope_top.y);
  if (pose.feat != replay::Feat::none) text += letter_of(pose.feat, kFeatLetters);
  text += letter_of(pose.action, kActionLetters);
  text += manner;
}

/// Reads the words of one row, left to right.
class RowReader {
 public:
  explicit RowReader(std::string_view row) : rest_(row) {}

  bool is_done() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    return rest_.empty();
  }

  template <typename Number>
  Number number(std::string_view what, std::int64_t least, std::int64_t most) {
    is_done();
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc{} || value < least || value > most) {
      throw InputError(fmt::format("{} must be from {} to {}, not {}", what, least, most,
                                   excerpt(take_word(rest_))));
    }
    rest_.remove_prefix(end - rest_.data());
    return static_cast<Number>(value);
  }

  template <typename Enum>
  Enum letter(std::string_view letters) {
    const std::size_t index = is_done() ? std::string_view::npos : letters.find(rest_.front());
    if (index == std::string_view::npos) {
      throw InputError(
          fmt::format("one of the letters {} is needed at {}", letters, excerpt(rest_)));
    }
    rest_.remove_prefix(1);
    return static_cast<Enum>(index);
  }

  replay::ActorPose pose(const level::Level& level) {
    const Box room = box_of(level.tiles.bounds()).grown(kPastTheEdge);
    replay::ActorPose pose;
    pose.feet.x = number<int>("x", room.left, room.right);
    pose.feet.y = number<int>("y", room.top, room.bottom);
    pose.facing = letter<bool>(kFacingLetters) ? 1 : -1;
    pose.stance = letter<physics::Stance>(kStanceLetters);
    if (pose.stance == physics::Stance::swinging) {
      pose.rope_top.x = number<int>("a rope's column", 0, level.tiles.width() - 1);
      pose.rope_top.y = number<int>("a rope's top row", 0, level.tiles.height() - 1);
    }
    if (!is_done() && kFeatLetters.find(rest_.front(), 1) != std::string_view::npos)
      pose.feat = letter<replay::Feat>(kFeatLetters);
    pose.action = letter<sim::Action>(kActionLetters);
    return pose;
  }

 private:
  std::string_view rest_;
};

}  // namespace

void write_input_rows(std::string& text, const std::vector<sim::Input>& inputs) {
  for (auto first = inputs.begin(); first != inputs.end();) {
    const auto end =
        std::find_if(first, inputs.end(), [&](sim::Input input) { return input != *first; });
    const sim::Assists& assists = first->assists;
    fmt::format_to(std::back_inserter(text), "{} {} {:d} {:d} {:d}\n", end - first,
                   first->buttons.bits, assists.no_damage, assists.shown_way, assists.slowed);
    first = end;
  }
}

void write_frame_row(std::string& text, const replay::Frame& frame) {
  const auto out = std::back_inserter(text);
  write_pose(text, frame.player, letter_of(frame.gesture, kGestureLetters));
  fmt::format_to(out, FMT_COMPILE(" {} {} {} {} {}"), frame.hearts, frame.pebbles, frame.gems,
                 frame.keys, frame.open_doors);
  for (const replay::EnemyPose& enemy : frame.enemies) {
    fmt::format_to(out, FMT_COMPILE(" {} {} "), enemy.index, enemy.wounds);
    write_pose(text, enemy.pose, letter_of(enemy.mode, kModeLetters));
  }
  text += '\n';
}

void read_input_row(std::string_view row, std::vector<sim::Input>& inputs) {
  RowReader in(row);
  const auto count =
      in.number<std::int64_t>("a count of steps", 1, std::numeric_limits<int>::max());
  if (count > replay::kMostRecordedSteps - std::ssize(inputs)) {
    throw InputError(
        fmt::format("the run is past the limit of {} steps", replay::kMostRecordedSteps));
  }
  sim::Input input{{in.number<std::uint8_t>("the buttons", 0, 0xff)}};
  for (bool* assist : {&input.assists.no_damage, &input.assists.shown_way, &input.assists.slowed}) {
    *assist = in.number<bool>("an assist", 0, 1);
  }
  if (!in.is_done()) throw InputError("a row of input has five numbers");
  inputs.insert(inputs.end(), count, input);
}

replay::Frame read_frame_row(std::string_view row, const level::Level& level, int enemies) {
  RowReader in(row);
  replay::Frame frame{in.pose(level)};
  frame.gesture = in.letter<replay::Gesture>(kGestureLetters);
  frame.hearts = in.number<int>("hearts", 0, kMostShown);
  frame.pebbles = in.number<int>("pebbles", 0, kMostShown);
  frame.gems = in.number<int>("gems", 0, std::numeric_limits<int>::max());
  frame.keys = in.number<level::KeySet>("keys", 0, std::numeric_limits<level::KeySet>::max());
  frame.open_doors =
      in.number<level::DoorSet>("doors", 0, (std::int64_t{1} << level.doors.size()) - 1);
  while (!in.is_done()) {
    if (std::ssize(frame.enemies) == replay::Frame::kMostEnemies) {
      throw InputError(
          fmt::format("a frame is past the limit of {} enemies", replay::Frame::kMostEnemies));
    }
    replay::EnemyPose enemy;
    enemy.index =
        in.number<int>("an enemy's number",
                       frame.enemies.empty() ? 0 : frame.enemies.back().index + 1, enemies - 1);
    enemy.wounds = in.number<int>("wounds", 0, kMostShown);
    enemy.pose = in.pose(level);
    enemy.mode = in.letter<ai::Mode>(kModeLetters);
    frame.enemies.push_back(enemy);
  }
  return frame;
}

}  // namespace hollowrun::formats
