#include "runs/run_rows.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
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
constexpr std::string_view kActionLetters = "mwarsfzep";
constexpr std::string_view kGestureLetters = "-shtw";
constexpr std::string_view kModeLetters = "picsr";
constexpr std::string_view kDownfallLetters = "-sepTtrdgbBxfw";
static_assert(kDownfallLetters.size() == sim::kDownfallNames.size());
constexpr std::string_view kTopicLetters = "bst";
constexpr std::string_view kContraptionLetters = "rdgbBDlRxLpPswm";
constexpr std::string_view kPropLetters = "CTK";
constexpr std::array<std::string_view, 3> kPhaseLetters{"rwms", "lhfas", "clr-"};  // By prop.
constexpr std::string_view kSpeckLetters = "osegdpn";

// Each begins a part of a row that may be left out.
constexpr std::string_view kDownfallMark = "!";
constexpr std::string_view kLessonMark = "?";
constexpr std::string_view kAtRiskMark = "$";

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

void write_enemy(std::string& text, const replay::EnemyPose& enemy) {
  fmt::format_to(std::back_inserter(text), FMT_COMPILE(" {} {} "), enemy.index, enemy.wounds);
  write_pose(text, enemy.pose, letter_of(enemy.mode, kModeLetters));
  if (enemy.downfall != sim::Downfall::none)
    text.append(kDownfallMark) += letter_of(enemy.downfall, kDownfallLetters);
  for (const ai::Lesson& lesson : enemy.lessons) {
    text.append(kLessonMark) += letter_of(lesson.topic, kTopicLetters);
    text += letter_of(lesson.trick, kContraptionLetters);
  }
}

/// Reads the words of one row, left to right.
class RowReader {
 public:
  explicit RowReader(std::string_view row) : rest_(row) {}

  bool is_done() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
    return rest_.empty();
  }

  bool is_at_one_of(std::string_view letters) {
    return !is_done() && letters.find(rest_.front()) != std::string_view::npos;
  }

  /// Says whether the mark came next.
  bool skips(std::string_view mark) {
    if (!is_at_one_of(mark)) return false;
    rest_.remove_prefix(1);
    return true;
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

  Vec point(const level::Level& level) {
    const Box room = box_of(level.tiles.bounds()).grown(kPastTheEdge);
    const int x = number<int>("x", room.left, room.right);
    return {x, number<int>("y", room.top, room.bottom)};
  }

  replay::ActorPose pose(const level::Level& level) {
    replay::ActorPose pose{point(level)};
    pose.facing = letter<bool>(kFacingLetters) ? 1 : -1;
    pose.stance = letter<physics::Stance>(kStanceLetters);
    if (pose.stance == physics::Stance::swinging) {
      pose.rope_top.x = number<int>("a rope's column", 0, level.tiles.width() - 1);
      pose.rope_top.y = number<int>("a rope's top row", 0, level.tiles.height() - 1);
    }
    if (is_at_one_of(kFeatLetters.substr(1))) pose.feat = letter<replay::Feat>(kFeatLetters);
    pose.action = letter<sim::Action>(kActionLetters);
    return pose;
  }

 private:
  std::string_view rest_;
};

void need_room_in_frame(std::size_t count, std::size_t most, std::string_view what) {
  if (count >= most)
    throw InputError(fmt::format("a frame is past the limit of {} {}", most, what));
}

void read_enemy(RowReader& in, const Cast& cast, std::vector<replay::EnemyPose>& enemies) {
  need_room_in_frame(enemies.size(), replay::Frame::kMostEnemies, "enemies");
  const int least = enemies.empty() ? 0 : enemies.back().index + 1;
  replay::EnemyPose& enemy = enemies.emplace_back();
  enemy.index = in.number<int>("an enemy's number", least, cast.enemies - 1);
  enemy.wounds = in.number<int>("wounds", 0, kMostShown);
  enemy.pose = in.pose(cast.level);
  enemy.mode = in.letter<ai::Mode>(kModeLetters);
  if (in.skips(kDownfallMark)) enemy.downfall = in.letter<sim::Downfall>(kDownfallLetters);
  while (in.skips(kLessonMark)) {
    need_room_in_frame(enemy.lessons.size(), ai::kMostLessons, "lessons for an enemy");
    ai::Lesson& lesson = enemy.lessons.emplace_back();
    lesson.topic = in.letter<ai::Lesson::Topic>(kTopicLetters);
    lesson.trick = in.letter<level::ContraptionKind>(kContraptionLetters);
  }
}

replay::PropPose read_prop(RowReader& in, const Cast& cast) {
  const std::array<std::int64_t, 3> counts{cast.contraptions, std::ssize(cast.level.things),
                                           level::kKeyColours};
  replay::PropPose prop{in.letter<replay::PropPose::Kind>(kPropLetters)};
  const auto kind = static_cast<std::size_t>(prop.kind);
  prop.index = in.number<int>("a prop's number", 0, counts.at(kind) - 1);
  prop.phase = in.letter<std::uint8_t>(kPhaseLetters.at(kind));
  prop.at = in.point(cast.level);
  return prop;
}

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
  for (const replay::EnemyPose& enemy : frame.enemies) write_enemy(text, enemy);
  if (frame.gems_at_risk > 0) fmt::format_to(out, " {}{}", kAtRiskMark, frame.gems_at_risk);
  for (const replay::PropPose& prop : frame.props) {
    fmt::format_to(out, FMT_COMPILE(" {}{}{} {} {}"), letter_of(prop.kind, kPropLetters),
                   prop.index,
                   letter_of(prop.phase, kPhaseLetters.at(static_cast<std::size_t>(prop.kind))),
                   prop.at.x, prop.at.y);
  }
  for (const replay::Speck& speck : frame.specks) {
    fmt::format_to(out, FMT_COMPILE(" {} {} {}"), letter_of(speck.kind, kSpeckLetters), speck.at.x,
                   speck.at.y);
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

replay::Frame read_frame_row(std::string_view row, const Cast& cast) {
  const level::Level& level = cast.level;
  RowReader in(row);
  replay::Frame frame{in.pose(level)};
  frame.gesture = in.letter<replay::Gesture>(kGestureLetters);
  frame.hearts = in.number<int>("hearts", 0, kMostShown);
  frame.pebbles = in.number<int>("pebbles", 0, kMostShown);
  frame.gems = in.number<int>("gems", 0, std::numeric_limits<int>::max());
  frame.keys = in.number<level::KeySet>("keys", 0, std::numeric_limits<level::KeySet>::max());
  frame.open_doors =
      in.number<level::DoorSet>("doors", 0, (std::int64_t{1} << level.doors.size()) - 1);
  while (in.is_at_one_of("0123456789")) read_enemy(in, cast, frame.enemies);
  if (in.skips(kAtRiskMark)) frame.gems_at_risk = in.number<int>("gems at risk", 0, frame.gems);
  while (in.is_at_one_of(kPropLetters)) frame.props.push_back(read_prop(in, cast));
  while (!in.is_done()) {
    need_room_in_frame(frame.specks.size(), replay::Frame::kMostSpecks, "stones and gems");
    const auto kind = in.letter<replay::Speck::Kind>(kSpeckLetters);
    frame.specks.push_back({kind, in.point(level)});
  }
  return frame;
}

}  // namespace hollowrun::formats
