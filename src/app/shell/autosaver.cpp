#include "shell/autosaver.hpp"

#include <exception>
#include <utility>

namespace hollowrun::app {

Autosaver::Autosaver() : thread_([this] { run(); }) {}

Autosaver::~Autosaver() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Autosaver::save(std::function<void()> write) {
  const std::lock_guard lock(mutex_);
  waiting_ = std::move(write);
  changed_.notify_all();
}

bool Autosaver::is_busy() const {
  const std::lock_guard lock(mutex_);
  return waiting_ || writing_;
}

void Autosaver::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !waiting_ && !writing_; });
}

std::string Autosaver::fault() const {
  const std::lock_guard lock(mutex_);
  return fault_;
}

void Autosaver::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return waiting_ || stopping_; });
    if (!waiting_) return;
    const std::function<void()> write = std::exchange(waiting_, nullptr);
    writing_ = true;
    lock.unlock();
    std::string fault;
    try {
      write();
    } catch (const std::exception& error) {
      fault = error.what();
    }
    lock.lock();
    fault_ = std::move(fault);
    writing_ = false;
    changed_.notify_all();
  }
}

}  // namespace hollowrun::app
