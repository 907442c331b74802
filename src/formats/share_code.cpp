#include "hollowrun/formats/share_code.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "hollowrun/core/hash.hpp"
#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/mood_list.hpp"
#include "hollowrun/formats/move_list.hpp"
#include "hollowrun/formats/text.hpp"
#include "hollowrun/text/translate.hpp"
#include "radix.hpp"

// A code is "HR2", then in base 32 its generator and the recipe's fields, as variable-length
// numbers and counted texts, and a checksum. The first generator's codes begin "HR1" and hold no
// generator.
namespace hollowrun::formats {
namespace {

constexpr std::string_view kCodeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";  // Crockford's.
constexpr std::string_view kCodePrefix = "HR2";
constexpr std::string_view kFirstCodePrefix = "HR1";
constexpr std::size_t kChecksumBytes = 3;
constexpr std::size_t kGroupLetters = 5;
constexpr std::size_t kLongestCodeBytes = 256 * kKibibyte;

/// The parts that a recipe may leave out, as bits.
enum Part : unsigned {
  has_size = 1,
  has_doors = 2,
  has_gems = 4,
  has_pits = 8,
  has_kinds = 16,
  is_tutorial = 32,
  is_warden = 64,
  has_moves = 128,  // Otherwise all are granted.
  has_contraptions = 256,
  has_moods = 512,
  has_goal = 1024,
};

[[noreturn]] void refuse_damaged_code() {
  throw InputError(tr("this share code is mistyped or cut short; copy the whole of it again"));
}

[[noreturn]] void refuse_later_code() {
  throw InputError(tr("this share code needs a later release of Hollowrun"));
}

/// It differs with the prefix, so that a slip there is caught too.
std::string checksum_of(std::string_view prefix, std::string_view fields) {
  const std::string_view salt = prefix == kFirstCodePrefix ? "" : prefix;
  std::string sum;
  for (std::uint64_t hash = hash_text(std::string(salt).append(fields));
       sum.size() < kChecksumBytes; hash >>= 8) {
    sum += static_cast<char>(hash);
  }
  return sum;
}

struct CodeWriter {
  std::string bytes;

  void number(unsigned value) {
    for (; value >= 0x80; value >>= 7) bytes += static_cast<char>(value | 0x80);
    bytes += static_cast<char>(value);
  }
  void text(std::string_view value) {
    number(value.size());
    bytes += value;
  }
};

struct CodeReader {
  std::string_view bytes;

  std::string_view take(std::size_t count) {
    if (count > bytes.size()) refuse_damaged_code();
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
  }
  int number() {
    unsigned value = 0;
    for (int shift = 0; shift < 32; shift += 7) {
      const auto byte = static_cast<unsigned char>(take(1).front());
      value |= (byte & 0x7fU) << shift;
      if (byte < 0x80) return static_cast<int>(value);
    }
    refuse_damaged_code();
  }
  std::string text() {
    const std::string_view value = take(number());
    if (!is_utf8(value)) refuse_damaged_code();
    return std::string(value);
  }
};

/// A bit for each of level::kMoveNames.
unsigned pack_moves(level::Moves moves) {
  unsigned bits = 0;
  for (std::size_t index = 0; index < level::kMoveNames.size(); ++index) {
    if (moves.*level::kMoveNames[index].second) bits |= 1U << index;
  }
  return bits;
}

level::Moves unpack_moves(unsigned bits) {
  level::Moves moves;
  for (const auto& [name, granted] : level::kMoveNames) {
    moves.*granted = (bits & 1U) != 0;
    bits >>= 1;
  }
  if (bits != 0) refuse_damaged_code();
  return moves;
}

std::string pack_recipe(const gen::Recipe& recipe) {
  const bool kinds = !recipe.traps.empty() || !recipe.enemies.empty();
  const bool moves = recipe.moves != level::kAllMoves;
  const auto bit = [](const auto& present, Part part) { return present ? part : 0U; };
  CodeWriter out;
  out.number(gen::kGenerator);
  out.number(bit(recipe.size, has_size) | bit(recipe.doors, has_doors) |
             bit(recipe.gems, has_gems) | bit(recipe.pits, has_pits) | bit(kinds, has_kinds) |
             bit(recipe.tutorial, is_tutorial) | bit(recipe.warden, is_warden) |
             bit(moves, has_moves) | bit(recipe.contraptions, has_contraptions) |
             bit(recipe.moods, has_moods) | bit(recipe.goal, has_goal));
  out.text(recipe.seed);
  out.text(recipe.zone);
  out.number(recipe.difficulty);
  if (recipe.size) {
    out.number(recipe.size->width);
    out.number(recipe.size->height);
  }
  for (const std::optional<int>& count :
       {recipe.doors, recipe.gems, recipe.pits, recipe.contraptions}) {
    if (count) out.number(*count);
  }
  if (moves) out.number(pack_moves(recipe.moves));
  if (recipe.moods) out.number(recipe.moods->bits);
  if (recipe.goal) out.number(static_cast<unsigned>(*recipe.goal));
  if (!kinds) return out.bytes;
  out.number(recipe.traps.size());
  for (const auto& [kind, count] : recipe.traps) {
    out.number(static_cast<unsigned>(kind));
    out.number(count);
  }
  for (const auto& [kind, count] : recipe.enemies) {
    out.text(kind);
    out.number(count);
  }
  return out.bytes;
}

gen::Recipe unpack_recipe(CodeReader in) {
  const int parts = in.number();
  const auto has = [&](Part part) { return (parts & part) != 0; };
  gen::Recipe recipe{.tutorial = has(is_tutorial), .warden = has(is_warden)};
  recipe.seed = in.text();
  recipe.zone = in.text();
  recipe.difficulty = in.number();
  if (has(has_size)) {
    const int width = in.number();
    recipe.size = {width, in.number()};
  }
  if (has(has_doors)) recipe.doors = in.number();
  if (has(has_gems)) recipe.gems = in.number();
  if (has(has_pits)) recipe.pits = in.number();
  if (has(has_contraptions)) recipe.contraptions = in.number();
  if (has(has_moves)) recipe.moves = unpack_moves(in.number());
  if (has(has_moods)) {
    recipe.moods = {static_cast<unsigned>(in.number())};
    if (recipe.moods->bits >> level::kMoodKinds != 0) refuse_damaged_code();
  }
  if (has(has_goal)) {
    const int goal = in.number();
    if (goal < 0 || goal >= level::kGoalKinds) refuse_damaged_code();
    recipe.goal = static_cast<level::Goal>(goal);
  }
  for (int left = has(has_kinds) ? in.number() : 0; left > 0; --left) {
    const int kind = in.number();
    if (kind < 0 || kind >= level::kTrapKinds) refuse_damaged_code();
    recipe.traps[static_cast<level::TrapKind>(kind)] = in.number();
  }
  while (!in.bytes.empty()) {
    const std::string kind = in.text();
    recipe.enemies[kind] = in.number();
  }
  return recipe;
}

/// Only the letters and digits, in capitals, with look-alikes put right.
std::string tidied_code(std::string_view code) {
  std::string tidy;
  for (const char letter : folded(code)) {
    if (letter == 'o' || letter == 'i' || letter == 'l') {
      tidy += letter == 'o' ? '0' : '1';
    } else if (letter >= 'a' && letter <= 'z') {
      tidy += static_cast<char>(letter - 'a' + 'A');
    } else if (letter >= '0' && letter <= '9') {
      tidy += letter;
    }
  }
  return tidy;
}

/// As a shell needs it, and on one line.
std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '-'; };
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  const auto is_special = [](char byte) { return byte == '\'' || byte == '\\'; };
  std::string word;
  for (const char byte : text) {
    if (is_control(byte)) {
      word += fmt::format("\\{:03o}", static_cast<int>(byte));
    } else {
      word.append(is_special(byte) ? "\\" : "") += byte;
    }
  }
  return fmt::format("{}'{}'", word == text ? "" : "$", word);
}

/// The command-line options that ask for the recipe.
std::string options_for(const gen::Recipe& recipe) {
  std::string options = fmt::format("--seed {} --zone {} --difficulty {}", shell_word(recipe.seed),
                                    shell_word(recipe.zone), recipe.difficulty);
  if (recipe.size) options += fmt::format(" --size {}x{}", recipe.size->width, recipe.size->height);
  if (recipe.moves != level::kAllMoves) options += " --moves " + move_list(recipe.moves);
  if (recipe.moods) options += " --mood " + mood_list(*recipe.moods);
  if (recipe.goal) options += fmt::format(" --goal {}", name_of(*recipe.goal));
  if (recipe.doors) options += fmt::format(" --doors {}", *recipe.doors);
  if (recipe.gems) options += fmt::format(" --gems {}", *recipe.gems);
  if (recipe.pits) options += fmt::format(" --pits {}", *recipe.pits);
  if (recipe.contraptions) options += fmt::format(" --contraptions {}", *recipe.contraptions);
  for (const auto& [kind, count] : recipe.traps) {
    options += fmt::format(" --trap {}={}", name_of(kind), count);
  }
  for (const auto& [kind, count] : recipe.enemies) {
    options += fmt::format(" --enemy {}={}", shell_word(kind), count);
  }
  if (recipe.tutorial) options += " --tutorial";
  if (recipe.warden) options += " --warden";
  return options;
}

}  // namespace

std::string share_code(const gen::Recipe& recipe) { return seal_share_code(pack_recipe(recipe)); }

std::string seal_share_code(std::string_view fields) {
  const std::string digits =
      to_digits(std::string(fields) + checksum_of(kCodePrefix, fields), kCodeDigits);
  std::string code(kCodePrefix);
  for (std::size_t at = 0; at < digits.size(); at += kGroupLetters) {
    code.append("-").append(digits, at, kGroupLetters);
  }
  return code;
}

gen::Recipe parse_share_code(std::string_view code) {
  if (code.size() > kLongestCodeBytes) throw InputError(tr("a share code is at most 256 KiB long"));
  const std::string tidy = tidied_code(code);
  const std::string_view prefix = std::string_view(tidy).substr(0, kCodePrefix.size());
  if (prefix != kCodePrefix && prefix != kFirstCodePrefix) {
    if (prefix > kCodePrefix && prefix <= "HR9") refuse_later_code();
    throw InputError(
        tr("{} is not a share code; those begin with {}-", excerpt(code), kCodePrefix));
  }
  const auto bytes = from_digits(std::string_view(tidy).substr(prefix.size()), kCodeDigits);
  if (!bytes || bytes->size() < kChecksumBytes) refuse_damaged_code();
  CodeReader in{{bytes->data(), bytes->size() - kChecksumBytes}};
  if (!bytes->ends_with(checksum_of(prefix, in.bytes))) refuse_damaged_code();

  const int generator = prefix == kFirstCodePrefix ? 1 : in.number();
  if (generator > gen::kGenerator) refuse_later_code();
  gen::Recipe recipe = unpack_recipe(in);
  if (generator == gen::kGenerator) return recipe;
  throw InputError(
      tr("this share code is from an earlier release of Hollowrun, and would give another level in "
         "this one. Its recipe is {}",
         options_for(recipe)));
}

}  // namespace hollowrun::formats
