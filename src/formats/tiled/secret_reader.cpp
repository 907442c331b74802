#include "tiled/secret_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "hollowrun/core/names.hpp"
#include "hollowrun/formats/text.hpp"
#include "tiled/level_terms.hpp"
#include "tiled/placing.hpp"

namespace hollowrun::formats {
namespace {

constexpr int kNoSecret = -1;
constexpr int kLargestSecretTiles = 64;
constexpr int kLongestGlideTiles = 64;

/// The rest harm, or are drawn over the rock.
bool can_hide(level::Tile tile) {
  using enum level::Tile;
  return is_rock(tile) || tile == air || tile == platform || tile == vine || tile == water ||
         tile == deep_water;
}

bool has_tile(TileRect area, level::Tile wanted, const level::Level& level) {
  bool has = false;
  for_each_tile(area, [&](TilePos at) { has = has || level.tile(at) == wanted; });
  return has;
}

void check_way_in(const SourceObject& object, const level::Secret& secret,
                  const level::Level& level) {
  using enum level::SecretKind;
  if (mouths_of(secret.area, level.tiles).empty())
    object.refuse("has no way in; open or cracked tiles must cross the edge of its rectangle");
  if (secret.kind == cracked_wall && !has_tile(secret.area, level::Tile::solid_cracked, level))
    object.refuse("is a cracked_wall, so it must cover a solid_cracked tile");
  if (secret.kind == dive && !has_tile(secret.area, level::Tile::deep_water, level))
    object.refuse("is a dive, so it must cover a deep_water tile");
  if (secret.kind == glide && !level.moves.glide)
    object.refuse(R"(is a glide, so the map property "moves" must grant glide)");
}

TilePos take_off_of(const SourceObject& object, TileRect area, const level::Level& level) {
  const auto offset = [&](std::string_view property) {
    return object.integer_or(property, 0, -kLongestGlideTiles, kLongestGlideTiles);
  };
  const TilePos at{area.x + offset("from_x"), area.y + offset("from_y")};
  if (area.contains(at) || is_solid(level.tile(at))) {
    object.refuse(
        "is a glide, and needs the open tile outside it where that begins; set its from_x and "
        "from_y, which count tiles from its top left corner");
  }
  return at;
}

}  // namespace

bool SecretReader::add(const SourceObject& object) {
  if (object.type() == kSecretType) add_secret(object);
  if (object.type() == kPrizeType) add_prize(object);
  return object.type() == kSecretType || object.type() == kPrizeType;
}

void SecretReader::add_secret(const SourceObject& object) {
  map_->need_room(level_->secrets.size(), level::kMostSecrets, "secrets");
  const auto kind = enum_named<level::SecretKind>(level::kSecretKindNames, object.name());
  if (!kind) {
    object.refuse(fmt::format("is named {}; a secret's name is its kind: {}",
                              excerpt(object.name()), fmt::join(level::kSecretKindNames, ", ")));
  }
  level::Secret secret{*kind, object.area()};
  claim_area(object, secret.area);
  check_way_in(object, secret, *level_);
  secret.heart = middle_of_way(secret.area, level_->tiles).value_or(TilePos{});
  if (kind == level::SecretKind::glide) secret.take_off = take_off_of(object, secret.area, *level_);
  level_->secrets.push_back(secret);
  labels_.push_back(object.label());
}

void SecretReader::claim_area(const SourceObject& object, TileRect area) {
  if (std::max(area.width, area.height) > kLargestSecretTiles)
    object.refuse(fmt::format("is past the limit of {} tiles each way", kLargestSecretTiles));
  if (labels_.empty()) secret_in_ = {level_->tiles.width(), level_->tiles.height(), kNoSecret};
  for_each_tile(area, [&](TilePos at) {
    if (secret_in_[at] != kNoSecret) object.refuse("overlaps " + labels_[secret_in_[at]]);
    if (!can_hide(level_->tiles[at])) {
      object.refuse(
          fmt::format("cannot hide the {} at {},{}", name_of(level_->tiles[at]), at.x, at.y));
    }
    secret_in_[at] = static_cast<int>(labels_.size());
  });
}

void SecretReader::add_prize(const SourceObject& object) {
  const level::Prize* prize = level::prize_named(object.name());
  if (prize == nullptr) {
    std::vector<std::string_view> names;
    for (const level::Prize& known : level::prizes()) names.push_back(known.name);
    object.refuse(fmt::format("is named {}; a prize's name is one of {}", excerpt(object.name()),
                              fmt::join(names, ", ")));
  }
  prizes_.push_back({prize, place_of(object, *level_), object.label()});
}

void SecretReader::house(const LoosePrize& loose) {
  const int index = secret_in_.value_or(loose.at, kNoSecret);
  if (index == kNoSecret) map_->refuse(loose.label + " must lie in the rectangle of a secret");
  if (is_solid(level_->tile(loose.at))) map_->refuse(loose.label + " is inside a solid tile");
  level::Secret& secret = level_->secrets[index];
  if (secret.prize != nullptr) map_->refuse(labels_[index] + " has more than one prize");
  secret.prize = loose.prize;
  secret.heart = loose.at;
}

void SecretReader::refuse_what_cannot_hide() const {
  const auto keep_out = [&](TileRect area, std::string_view what) {
    for_each_tile(area, [&](TilePos at) {
      const int index = secret_in_.value_or(at, kNoSecret);
      if (index == kNoSecret) return;
      map_->refuse(
          fmt::format("{} cannot hide the {} at {},{}; only a prize, gems, hearts and "
                      "pebbles may lie in a secret",
                      labels_[index], what, at.x, at.y));
    });
  };
  const auto keep_out_tile = [&](TilePos at, std::string_view what) {
    keep_out({at.x, at.y}, what);
  };
  const level::Level& level = *level_;
  keep_out_tile(level.start, "start");
  keep_out(level.exit, "exit");
  for (const level::Door& door : level.doors) keep_out(door.area, "door");
  for (const level::Key& key : level.keys) keep_out_tile(key.at, "key");
  for (const TilePos lantern : level.lanterns) keep_out_tile(lantern, "lantern");
  for (const TileRect pit : level.pits) keep_out(pit, "pit");
  for (const level::Trap& trap : level.traps) keep_out_tile(trap.at, "trap");
  for (const level::Mover& mover : level.movers) keep_out(track_of(mover), "mover");
  for (const level::Spawn& enemy : level.enemies) keep_out_tile(enemy.at, "enemy");
  for (const level::Trial& trial : level.trials) keep_out_tile(trial.start, "trial");
  for (const level::Contraption& part : level.contraptions) keep_out(part.area, name_of(part.kind));
  for (const level::Thing& thing : level.things)
    keep_out_tile(thing.at, level::kThingNames.at(static_cast<std::size_t>(thing.kind)));
}

void SecretReader::finish() {
  for (const LoosePrize& loose : prizes_) house(loose);
  for (std::size_t index = 0; index < labels_.size(); ++index) {
    const level::Secret& secret = level_->secrets[index];
    if (secret.prize == nullptr && mouths_of(secret.area, level_->tiles).size() < 2) {
      map_->refuse(labels_[index] +
                   " needs a prize in it, or a second way in to make it a shortcut");
    }
  }
  if (!labels_.empty()) refuse_what_cannot_hide();
}

}  // namespace hollowrun::formats
