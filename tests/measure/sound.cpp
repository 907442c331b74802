// Renders themes and effects, prints their levels, and writes them as WAV files.

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <ctime>

#include "audio/recorder.hpp"
#include "hollowrun/audio/listener.hpp"
#include "hollowrun/bots/bot.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/assets.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/gen/generate.hpp"
#include "support/playground.hpp"

namespace hollowrun::audio {
namespace {

/// So that the repeat can be heard and seen.
constexpr float kSecondsPastTheEnd = 4;
constexpr int kLongestRunTicks = seconds(120);

struct Request {
  std::vector<std::string> names;
  std::filesystem::path assets = support::assets_dir();
  std::filesystem::path folder;
  std::string run_seed;
  bool effects = false;
  bool parts = false;
};

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// 16-bit stereo.
std::string wav_of(const Recording& sound) {
  constexpr int kFrameBytes = 4;
  std::string bytes;
  const auto put = [&](long value, int size) {
    for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(value >> (8 * byte));
  };
  const long data_bytes = static_cast<long>(sound.size()) * kBlockFrames * kFrameBytes;
  bytes += "RIFF";
  put(36 + data_bytes, 4);
  bytes += "WAVEfmt ";
  put(16, 4);  // The size of this chunk.
  put(1, 2);   // Plain samples.
  put(2, 2);   // Channels.
  put(kFramesPerSecond, 4);
  put(kFramesPerSecond * kFrameBytes, 4);
  put(kFrameBytes, 2);
  put(16, 2);  // Bits.
  bytes += "data";
  put(data_bytes, 4);
  for (const Stereo& block : sound) {
    for (int frame = 0; frame < kBlockFrames; ++frame) {
      for (const float sample : {block.left[frame], block.right[frame]}) {
        put(std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767), 2);
      }
    }
  }
  return bytes;
}

template <typename Render>
void report(const Request& request, const std::string& name, Render render) {
  const double start = cpu_seconds();
  const Recording sound = render();
  const double spent = cpu_seconds() - start;
  if (sound.empty()) return;
  const double seconds = static_cast<double>(sound.size()) * kBlockSeconds;
  const Levels levels = levels_of(sound);
  fmt::print("{:<28}{:>8.2f}{:>8.1f}{:>8.1f}{:>8.1f}{:>8.1f}{:>8.2f}\n", name, seconds, levels.peak,
             levels.loudness, levels.loudest_moment, levels.balance, 100 * spent / seconds);
  if (!request.folder.empty()) formats::write_file(request.folder / (name + ".wav"), wav_of(sound));
}

void report_theme(const Request& request, const std::string& name, const Score& score) {
  for (const sim::Alarm alarm : alarms_of(score)) {
    report(request, fmt::format("{}-{}", name, kAlarmNames[static_cast<int>(alarm)]),
           [&] { return record_theme(score, alarm, 0, score.seconds + kSecondsPastTheEnd); });
  }
  if (!request.parts) return;
  for (const Part& part : score.parts) {
    Score solo = score;
    solo.parts = {part};
    const auto loudest = std::max_element(part.gains.begin(), part.gains.end());
    const auto alarm = static_cast<sim::Alarm>(loudest - part.gains.begin());
    report(request, fmt::format("{}-{}", name, part.name),
           [&] { return record_theme(solo, alarm, 0, score.seconds); });
  }
}

struct Moment {
  Direction direction;
  std::vector<Shot> shots;
};

/// What is to be heard in each tick of a bot's run through a new level.
std::vector<Moment> bot_run(const Library& library, const gen::Recipe& recipe) {
  const gen::Zones zones = formats::load_zones(support::assets_dir());
  support::Playground game(gen::generate(recipe, zones, support::bestiary()).level);
  bots::Bot bot(game.world, bots::Bot::Style::runner);
  Listener listener(library);
  std::vector<Moment> run;
  while (game.state.outcome == sim::Outcome::playing && game.state.tick < kLongestRunTicks) {
    game.history.clear();
    game.play(bot.play(game.state));
    run.push_back({{&listener.score_for(game.state, game.world), sim::alarm_of(game.state)},
                   listener.hear(game.state, game.world, game.history)});
  }
  return run;
}

Recording record_run(const std::vector<Moment>& run) {
  Mixer mixer;
  std::size_t frame = 0;
  std::size_t tick = 0;
  return record(static_cast<float>(run.size()) / kTicksPerSecond + kSecondsPastTheEnd, [&] {
    frame += kBlockFrames;
    for (; tick < run.size() && tick * kFramesPerSecond < frame * kTicksPerSecond; ++tick) {
      mixer.direct(run[tick].direction);
      for (const Shot& shot : run[tick].shots) mixer.play(shot);
    }
    return mixer.mix();
  });
}

void measure(Request request) {
  const double start = cpu_seconds();
  const Library library(request.assets);
  fmt::print("Read {} sounds and {} scores in {:.1f} ms\n", library.recipes().size(),
             library.scores().size(), 1000 * (cpu_seconds() - start));
  if (request.effects) {
    for (const auto& entry : library.recipes()) request.names.push_back(entry.first);
  } else if (request.names.empty()) {
    for (const auto& entry : library.scores()) request.names.push_back(entry.first);
  }
  fmt::print("{:<28}{:>8}{:>8}{:>8}{:>8}{:>8}{:>8}\n", "", "seconds", "peak", "LUFS", "loudest",
             "right", "% core");
  for (const std::string& name : request.names) {
    if (!request.run_seed.empty()) {
      const std::vector<Moment> run = bot_run(library, {.seed = request.run_seed, .zone = name});
      report(request, name + "-run", [&] { return record_run(run); });
    } else if (library.scores().contains(name)) {
      report_theme(request, name, library.scores().at(name));
    } else if (library.recipes().contains(name)) {
      report(request, name, [&] { return record_recipe(library.recipes().at(name)); });
    } else {
      throw InputError(fmt::format("\"{}\" is neither a theme nor a sound", name));
    }
  }
}

}  // namespace
}  // namespace hollowrun::audio

int main(int count, char** arguments) try {
  hollowrun::audio::Request request;
  CLI::App app("Prints the levels of themes and effects, and writes them as WAV files");
  CLI::Option* names = app.add_option("names", request.names,
                                      "Themes, zones or sounds; every theme if none is named");
  app.add_flag("--effects", request.effects, "Every effect and instrument");
  app.add_flag("--parts", request.parts, "Also each part of a theme, alone");
  app.add_option("--run", request.run_seed, "The whole mix of a bot run on this seed, in each zone")
      ->needs(names);
  app.add_option("-o,--output", request.folder, "A folder for the WAV files")
      ->check(CLI::ExistingDirectory);
  app.add_option("--assets", request.assets, "Another assets folder");
  CLI11_PARSE(app, count, arguments);
  hollowrun::audio::measure(request);
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
