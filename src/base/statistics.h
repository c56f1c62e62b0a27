#pragma once

#include <span>
#include <vector>

// All of these need at least one value.
namespace ringside {

double mean(std::span<const double> values);
/// The sum of squared distances from the mean.
double sumOfSquares(std::span<const double> values);
/// The sample standard deviation; 0 for a single value.
double standardDeviation(std::span<const double> values);
/// Interpolates between neighbours; `share` is from 0 to 1.
double quantile(std::span<const double> values, double share);
double median(std::span<const double> values);
/// The median absolute deviation, scaled to match the standard deviation of normal data.
double robustDeviation(std::span<const double> values);

double normalDensity(double z);
double normalCdf(double z);
double normalQuantile(double probability);
double studentQuantile(double probability, double degreesOfFreedom);

/// The highest rate of an event that `count` events in `runs` runs leave open, with 95 %
/// confidence.
double highestRate(int count, int runs);

/// Half the width of Welch's 95 % interval for the difference of two means, each of two values or
/// more.
double welchMargin(std::span<const double> first, std::span<const double> second);

} // namespace ringside
