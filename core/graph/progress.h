#pragma once

#include <functional>
#include <utility>

namespace graphveil {

/// Hears how much of a long job is done, from 0 to 1. The default one listens to nothing.
class Progress {
 public:
  Progress() = default;
  explicit Progress(std::function<void(double)> listener) : listener_(std::move(listener)) {}

  void operator()(double done) const {
    if (listener_) listener_(done);
  }

  /// The progress of a sub-job that takes this job from `from` to `to`.
  [[nodiscard]] Progress part(double from, double to) const {
    return Progress([whole = *this, from, to](double done) { whole(from + done * (to - from)); });
  }

 private:
  std::function<void(double)> listener_;
};

}  // namespace graphveil
