#include "secrets/secrets.hpp"

#include <algorithm>
#include <array>

#include "secrets/ways_in.hpp"

namespace hollowrun::gen {
namespace {

using level::Secret;
using level::SecretKind;

constexpr int kCellsForEachShare = 160;
constexpr auto kSecretsInAShare = std::to_array({1, 2, 2, 3, 3});
constexpr int kCellsForEachSecret = 24;  // At the fewest. A level of fewer may have none.
constexpr int kBetweenSecretsTiles = 24;
constexpr int kCharmPercent = 45;
constexpr int kTriesForAPrize = 40;

struct Design {
  SecretKind kind = SecretKind::false_wall;
  std::optional<Secret> (*dig)(const Dig&, Face) = nullptr;
  int weight = 0;  // One that seldom fits is tried sooner.
  bool is_shortcut = false;
};

constexpr auto kSecretDesigns = std::to_array<Design>({
    {SecretKind::false_wall, dig_false_wall, 2},
    {SecretKind::cracked_wall, dig_cracked_wall, 2},
    {SecretKind::cracked_wall, dig_shortcut, 6, true},
    {SecretKind::dive, dig_dive, 5},
    {SecretKind::glide, dig_glide, 20},
});

int secrets_wanted(const Order& order) {
  Random random = order.stream("how many secrets");
  const int cells = order.size.cells();
  int count = 0;
  for (int share = 0; share < std::max(1, cells / kCellsForEachShare); ++share)
    count += random.pick(kSecretsInAShare);
  return std::min(count, std::max(1, cells / kCellsForEachSecret));
}

class Hider {
 public:
  Hider(Land& land, const Plan& plan, const Order& order, std::string_view purpose)
      : land_(land), plan_(plan), order_(order), random_(order.stream(purpose)) {
    for_each_tile(land.marks.bounds(), [&](TilePos at) {
      for (const int way : {-1, 1}) {
        if (land.marks[at].is_footing() && !land.mark(at + TilePos{way, 0}).is_footing())
          faces_.push_back({at, way});
      }
    });
    random_.shuffle(faces_);
  }

  /// No kind comes again until each that fits has come.
  void hide(int wanted) {
    const auto lacks_some = [&] { return std::ssize(land_.level.secrets) < wanted; };
    for (bool has_room = true; has_room && lacks_some();) {
      has_room = false;
      std::array<int, kSecretDesigns.size()> weights = allowed_weights();
      while (lacks_some()) {
        const std::optional<std::size_t> pick = draw_weighted<std::size_t>(random_, weights);
        if (!pick) break;
        weights.at(*pick) = 0;
        if (!hide_one(*pick, false)) continue;
        has_room = true;
        for (std::size_t index = 0; index < weights.size(); ++index) {
          if (kSecretDesigns.at(index).kind == kSecretDesigns.at(*pick).kind) weights.at(index) = 0;
        }
      }
    }
    if (!land_.level.secrets.empty()) return;
    faces_tried_ = {};
    hide_one(0, true);
  }

 private:
  std::array<int, kSecretDesigns.size()> allowed_weights() const {
    std::array<int, kSecretDesigns.size()> weights{};
    std::ranges::transform(kSecretDesigns, weights.begin(), [&](const Design& design) {
      const bool is_barred = (design.kind == SecretKind::glide && !order_.moves.glide) ||
                             (design.kind == SecretKind::cracked_wall &&
                              !order_.allows(level::ContraptionKind::cracked_wall));
      return is_barred ? 0 : design.weight;
    });
    return weights;
  }

  bool hide_one(std::size_t index, bool is_cramped) {
    const Design& design = kSecretDesigns.at(index);
    std::vector<Secret>& secrets = land_.level.secrets;
    for (std::size_t& tried = faces_tried_.at(index); tried < faces_.size(); ++tried) {
      const Face face = faces_[tried];
      const auto is_near = [&](const Secret& other) {
        return other.area.grown(kBetweenSecretsTiles).contains(face.before);
      };
      if (!land_.mark(face.before).is_footing() || std::ranges::any_of(secrets, is_near)) continue;
      std::optional<Secret> secret = design.dig({land_, plan_, random_, is_cramped}, face);
      if (!secret) continue;
      secret->kind = design.kind;
      if (!design.is_shortcut) secret->prize = draw_prize(face.before);
      secrets.push_back(*secret);
      return true;
    }
    return false;
  }

  bool is_of_use(const level::Prize& charm) const {
    if (charm.charm == level::Charm::fox_tail && order_.moods.has(level::Mood::rain)) return false;
    const auto suits = [&](const EnemyQuota& quota) {
      return quota.count > 0 && (charm.charm != level::Charm::fox_tail || quota.kind->tracks);
    };
    return charm.charm == level::Charm::feather || std::ranges::any_of(order_.enemies, suits);
  }

  /// A charm would come too late in the last of several sections.
  const level::Prize* draw_prize(TilePos at) {
    const int section = plan_.sections[land_.mark(at).cell()];
    const bool is_late = section > 0 && section == std::ssize(plan_.locks);
    const bool wants_charm = random_.percent(kCharmPercent) && !is_late;
    for (int tries = 0;; ++tries) {
      const level::Prize* prize = &random_.pick(level::prizes());
      const bool is_new = tries > kTriesForAPrize ||
                          std::ranges::count(land_.level.secrets, prize, &Secret::prize) == 0;
      if (is_new && (wants_charm ? !prize->is_relic() && is_of_use(*prize) : prize->is_relic()))
        return prize;
    }
  }

  Land& land_;
  const Plan& plan_;
  const Order& order_;
  Random random_;
  std::vector<Face> faces_;  // The ends of floors and ledges, looking outward.
  std::array<std::size_t, kSecretDesigns.size()> faces_tried_{};
};

}  // namespace

void top_up_secrets(Land& land, const Plan& plan, const Order& order, std::string_view purpose) {
  const int wanted = secrets_wanted(order);
  if (std::ssize(land.level.secrets) >= wanted) return;
  Hider(land, plan, order, purpose).hide(wanted);
  if (land.level.secrets.empty() && order.size.cells() >= 2 * kCellsForEachSecret &&
      order.has_room_for_halls())
    throw Setback{marked("in {}x{} cells no level had room for a secret")};
}

int fill_in_secret(Land& land, TilePos heart) {
  return static_cast<int>(std::erase_if(land.level.secrets, [&](const Secret& secret) {
    if (secret.heart == heart) land.level.tiles.fill(secret.area, level::Tile::solid);
    return secret.heart == heart;
  }));
}

}  // namespace hollowrun::gen
