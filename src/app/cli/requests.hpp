#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "hollowrun/bots/bot.hpp"
#include "hollowrun/bots/medals.hpp"
#include "hollowrun/core/geometry.hpp"
#include "hollowrun/gen/generate.hpp"

// What the command line can ask for. An empty path means that the option was not given.
namespace hollowrun::app::cli {

enum class Status : int { fine = 0, proof_failed = 1, bad_input = 2, own_fault = 3 };

struct OpenTitle {};

struct PlayLevel {
  gen::Recipe recipe;
  std::filesystem::path map;  // Or a recorded run; instead of the recipe.
};

struct WriteLevel {
  gen::Recipe recipe;
  gen::Stage stage = gen::Stage::tiles;
  std::filesystem::path output;
};

struct CheckMap {
  std::filesystem::path map;
  std::filesystem::path solution;
  std::filesystem::path picture;
};

struct CheckBot {
  std::filesystem::path map;
  std::filesystem::path solution;
  bots::Bot::Style style{};
};

struct CheckMedal {
  std::filesystem::path map;
  std::filesystem::path solution;
  bots::Medal medal{};
};

struct CheckSeeds {
  gen::Recipe recipe;
  int first = 0;
  int last = 0;
  int jobs = 1;
};

struct Replay {
  std::filesystem::path map;  // Or a recorded run.
  std::filesystem::path script;
  std::filesystem::path record;
  bool headless = false;
  bool trace = false;
  bool no_enemies = false;
  std::filesystem::path shot;
  TilePos shot_pixels{1280, 720};
};

struct WriteWorld {
  std::string seed;
  TileRect window;
  std::filesystem::path output;
};

/// The arguments asked only for help or the version.
struct Answer {
  std::string text;
};

using Request = std::variant<Answer, OpenTitle, PlayLevel, WriteLevel, CheckMap, CheckBot,
                             CheckMedal, CheckSeeds, Replay, WriteWorld>;

/// Throws InputError if the arguments make no sense.
Request read_arguments(int count, const char* const* arguments);

// Each throws InputError for bad input, or an output that cannot be written.
Status carry_out(const Answer& request);
Status carry_out(const OpenTitle& request);
Status carry_out(const PlayLevel& request);
Status carry_out(const WriteLevel& request);
Status carry_out(const CheckMap& request);
Status carry_out(const CheckBot& request);
Status carry_out(const CheckMedal& request);
Status carry_out(const CheckSeeds& request);
Status carry_out(const Replay& request);
Status carry_out(const WriteWorld& request);

}  // namespace hollowrun::app::cli
