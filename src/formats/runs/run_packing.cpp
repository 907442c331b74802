#include <zstd.h>

#include <memory>
#include <stdexcept>

#include "hollowrun/core/input_error.hpp"
#include "hollowrun/formats/files.hpp"
#include "hollowrun/formats/recorded_run.hpp"
#include "hollowrun/text/translate.hpp"

namespace hollowrun::formats {
namespace {

/// Room for the largest map and the longest track.
constexpr std::size_t kLargestRunTextBytes = 256 * kMebibyte;
constexpr std::string_view kZstandardMark = "\x28\xb5\x2f\xfd";

}  // namespace

std::string pack_run(std::string_view text) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer(ZSTD_createCCtx(),
                                                                    ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(packer.get(), ZSTD_c_checksumFlag, 1);
  std::string bytes(ZSTD_compressBound(text.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(packer.get(), bytes.data(), bytes.size(), text.data(), text.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  bytes.resize(size);
  return bytes;
}

std::string unpack_run(std::string_view bytes, std::string_view name) {
  if (!bytes.starts_with(kZstandardMark)) throw InputError(tr("{} is not a recorded run", name));
  const std::string damaged = tr("{} is damaged or cut short; get a new copy", name);
  const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) throw InputError(damaged);
  if (size > kLargestRunTextBytes) {
    throw InputError(
        tr("{} unpacks past the limit of {} MiB", name, kLargestRunTextBytes / kMebibyte));
  }
  std::string text(size, '\0');
  if (ZSTD_decompress(text.data(), text.size(), bytes.data(), bytes.size()) != size)
    throw InputError(damaged);
  return text;
}

}  // namespace hollowrun::formats
