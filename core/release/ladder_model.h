// What ladder_fit.cpp fits: a histogram whose logarithm is straight between knots, the measurements
// that it predicts, and beliefs about its shape. Private to the fit, as it includes Eigen.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <vector>

#include "release/ladder.h"

namespace graphveil {

/// A Gaussian belief about the logarithms at the knots.
struct LadderPrior {
  Eigen::VectorXd mean;
  Eigen::MatrixXd covariance;
  double odds;  // against the other priors
};

class LadderModel {
 public:
  LadderModel(const LadderPlan& plan, const LadderDraw& draw);

  /// The block sums and then the edge count, and the standard deviations of their noise.
  [[nodiscard]] const Eigen::VectorXd& measured() const { return measured_; }
  [[nodiscard]] const Eigen::VectorXd& noise() const { return noise_; }
  [[nodiscard]] double edges() const { return edges_; }

  [[nodiscard]] Histogram histogram(const Eigen::VectorXd& logs) const;

  /// How each measurement moves with each knot. A row adds up to the predicted measurement.
  [[nodiscard]] Eigen::MatrixXd slopes(const Eigen::VectorXd& logs) const;

  /// From smooth to spiky.
  [[nodiscard]] std::vector<LadderPrior> priors() const;

  /// Visits each bin with the knot at or before it, and the next knot's share in it.
  template <class Visit>
  void forEachBin(Visit visit) const {
    for (Eigen::Index knot = 0; knot + 1 < std::ssize(knots_); ++knot) {
      const std::uint32_t width = knots_[knot + 1] - knots_[knot];
      for (std::uint32_t at = 0; at < width; ++at) visit(knots_[knot] + at, knot, 1.0 * at / width);
    }
    visit(knots_.back(), std::ssize(knots_) - 2, 1.0);
  }

 private:
  std::vector<std::uint32_t> blockEnds_;
  std::vector<std::uint32_t> knots_;
  Eigen::VectorXd measured_;
  Eigen::VectorXd noise_;
  double edges_;
  double floor_;
};

}  // namespace graphveil
