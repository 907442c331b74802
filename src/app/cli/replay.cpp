#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <optional>
#include <utility>

#include "cli/console.hpp"
#include "cli/content.hpp"
#include "cli/outputs.hpp"
#include "cli/requests.hpp"
#include "hollowrun/app/launch.hpp"
#include "hollowrun/bots/medals.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/script.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/render/art.hpp"
#include "hollowrun/render/canvas.hpp"
#include "hollowrun/render/play_view.hpp"
#include "hollowrun/render/text.hpp"
#include "hollowrun/replay/playback.hpp"
#include "hollowrun/sim/queries.hpp"
#include "quick/quick_play.hpp"

namespace hollowrun::app::cli {
namespace {

/// Prints a line a tick.
class Tracer {
 public:
  explicit Tracer(const sim::World& world) {
    for (int enemy = 0; enemy < world.enemy_count(); ++enemy) {
      quoted_kinds_.push_back(formats::json_quoted(world.kind_of(enemy).name));
    }
  }

  void print_tick(const sim::State& state) const {
    fmt::memory_buffer line;
    const auto out = std::back_inserter(line);
    const Vec player = state.players.front().body.feet;
    fmt::format_to(out, R"({{"tick": {}, "player": {{"x": {}, "y": {}}}, "enemies": [)", state.tick,
                   in_tiles(player.x), in_tiles(player.y));
    for (std::size_t index = 0; index < state.enemies.size(); ++index) {
      const sim::Enemy& enemy = state.enemies[index];
      fmt::format_to(out, R"({}{{"kind": {}, "x": {}, "y": {}, "state": "{}"}})",
                     index == 0 ? "" : ", ", quoted_kinds_[index], in_tiles(enemy.body.feet.x),
                     in_tiles(enemy.body.feet.y), state_of(enemy));
    }
    fmt::format_to(out, "]}}\n");
    print({line.data(), line.size()});
  }

 private:
  static double in_tiles(int units) { return static_cast<double>(units) / kUnitsPerTile; }

  static std::string_view state_of(const sim::Enemy& enemy) {
    if (enemy.action == sim::Action::finished) return "finished";
    return enemy.action == sim::Action::stunned ? "stunned" : name_of(enemy.brain.mode);
  }

  std::vector<std::string> quoted_kinds_;
};

/// Follows the play in memory, so that its last frame is the one that a window would show.
struct OffscreenView {
  OffscreenView(TilePos pixels, const Resources& resources, const sim::World& world,
                const sim::Run& run)
      : canvas(pixels.x, pixels.y),
        text(canvas, resources.font),
        art(canvas, resources.assets),
        view(canvas, text, art, resources.assets, world, run) {}

  std::string png() {
    canvas.begin_frame();
    view.draw(1);
    return canvas.snapshot().png();
  }

  render::Canvas canvas;
  render::Text text;
  render::Art art;
  render::PlayView view;
};

/// Whatever was asked to be made of a run as it is played.
class Onlooker {
 public:
  Onlooker(const Replay& request, const Resources& resources, const sim::World& world,
           const sim::Run& run, std::int64_t ticks)
      : request_(request), world_(world), run_(run), tracer_(world) {
    if (!request.shot.empty()) offscreen_.emplace(request.shot_pixels, resources, world, run);
    if (!request.trace) progress_.emplace("Replaying", ticks);
    if (!request.record.empty()) recorder_.emplace(run, world);
  }

  void note_step(const sim::Input& input, const sim::Events& events) {
    if (recorder_) recorder_->note(input, run_, world_, events);
    if (std::exchange(tick_, run_.state.tick) == run_.state.tick) return;
    if (offscreen_) offscreen_->view.observe(events);
    if (request_.trace) tracer_.print_tick(run_.state);
    if (progress_) progress_->advance();
  }

  void write_files() && {
    if (offscreen_) formats::write_file(request_.shot, offscreen_->png());
    if (!recorder_) return;
    const std::optional<replay::Recording> recording = std::move(*recorder_).finish(run_);
    if (!recording) {
      throw InputError(fmt::format("the run is past the limit of {} steps for a recording",
                                   replay::kMostRecordedSteps));
    }
    formats::write_file(request_.record, formats::write_run(world_.level(), *recording));
  }

 private:
  const Replay& request_;
  const sim::World& world_;
  const sim::Run& run_;
  Tracer tracer_;
  std::optional<OffscreenView> offscreen_;
  std::optional<Progress> progress_;
  std::optional<replay::Recorder> recorder_;
  int tick_ = 0;
};

Folders folders_of(const Content& content) {
  return {content.resources.assets, content.resources.font, user_folder()};
}

std::vector<bots::Medal> medals_of(const sim::Run& run, const sim::World& world) {
  if (run.state.outcome != sim::Outcome::won) return {};
  return medals_won(run.state, run.timed_ticks(), world, bots::targets_of(world));
}

void print_result(const replay::Result& result, const std::vector<bots::Medal>& medals,
                  std::string_view more = "") {
  std::vector<std::string> names;
  names.reserve(medals.size());
  for (const bots::Medal medal : medals)
    names.push_back(formats::json_quoted(bots::kMedalNames.at(static_cast<std::size_t>(medal))));
  print(fmt::format(
      R"({{"outcome": "{}", "ticks": {}, "damage": {}, "medals": [{}], "hash": "{:016x}"{}}})"
      "\n",
      name_of(result.outcome), result.ticks, result.damage, fmt::join(names, ", "), result.hash,
      more));
}

void replay_script(const Replay& request, const Content& content) {
  if (request.script.empty())
    throw InputError(
        "replay needs a script after a map, or else a .run file; see hollowrun replay --help");
  const std::vector<physics::Buttons> script = formats::load_script(request.script);
  level::Level level = content.load_map(request.map);
  if (!request.headless)
    run_in_window(folders_of(content), InReplay{level, script, !request.no_enemies});

  const auto world = world_of(std::move(level), !request.no_enemies, content.bestiary);
  sim::Run run = begin_run(*world);
  Onlooker onlooker(request, content.resources, *world, run, std::ssize(script));
  for (sim::Events events; !replay::script_is_over(script, run);) {
    const sim::Input input = replay::scripted_input(script, run);
    step(run, *world, input, events);
    onlooker.note_step(input, events);
  }
  std::move(onlooker).write_files();
  print_result(replay::result_of(run), medals_of(run, *world));
}

void replay_run(const Replay& request, const Content& content) {
  if (!request.script.empty())
    throw InputError("a recorded run holds its own buttons, and takes no script");
  formats::RecordedRun file = content.load_run(request.map);
  const bool drops_enemies =
      request.no_enemies && file.recording.enemies && !file.level.enemies.empty();
  const auto world =
      world_of(std::move(file.level), file.recording.enemies && !drops_enemies, content.bestiary);
  // Without its enemies, the same presses make another run.
  const auto recording = std::make_shared<const replay::Recording>(
      drops_enemies ? replay::record(file.recording.inputs, *world) : std::move(file.recording));
  const bool exact = replays_exactly(*recording, *world);
  if (!exact && !request.record.empty())
    throw InputError("this run was played under other rules, so it cannot be recorded again");
  if (!exact) say("this run was played under other rules, so its track of poses is played");
  if (!request.headless) run_in_window(folders_of(content), InWatch{world, recording});

  replay::Playback playback(*recording, *world,
                            exact ? replay::Playback::By::rules : replay::Playback::By::poses);
  Onlooker onlooker(request, content.resources, *world, playback.run(), recording->result.ticks);
  for (sim::Events events; !playback.is_over();) {
    const sim::Input& input = recording->inputs[playback.steps_taken()];
    playback.step(events);
    onlooker.note_step(input, events);
  }
  std::move(onlooker).write_files();
  print_result(exact ? replay::result_of(playback.run()) : recording->result,
               medals_of(playback.run(), *world),
               exact ? R"(, "exact": true)" : R"(, "exact": false)");
}

}  // namespace

Status carry_out(const Replay& request) {
  need_picture_name(request.shot);
  if (!request.record.empty() && !formats::names_a_run(request.record)) {
    throw InputError(fmt::format("{}: a recorded run's name must end in .run",
                                 formats::text_of(request.record)));
  }
  keep_inputs(request.shot, {request.map, request.script});
  keep_inputs(request.record, {request.map, request.script});
  (formats::names_a_run(request.map) ? replay_run : replay_script)(request, Content());
  return Status::fine;
}

}  // namespace hollowrun::app::cli
