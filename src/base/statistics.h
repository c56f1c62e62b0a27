#pragma once

#include <span>
#include <vector>

// Each function that takes values needs at least one.
namespace ringside {

double mean(std::span<const double> values);
/// Returns the sum of squared distances from the mean.
double sumOfSquares(std::span<const double> values);
/// Returns the sample standard deviation, or 0 for a single value.
double standardDeviation(std::span<const double> values);
/// Returns the quantile at `share`, which is from 0 to 1. It interpolates between neighbours.
double quantile(std::span<const double> values, double share);
double median(std::span<const double> values);
/// Returns the median absolute deviation, scaled to match the standard deviation of normal data.
double robustDeviation(std::span<const double> values);

double normalDensity(double z);
double normalCdf(double z);
double normalQuantile(double probability);
double studentQuantile(double probability, double degreesOfFreedom);

/// Returns the upper bound, with 95 % confidence, on the rate of an event that happened `count`
/// times in `runs` runs.
double highestRate(int count, int runs);

/// Returns half the width of Welch's 95 % interval for the difference of two means. Each side needs
/// two values or more.
double welchMargin(std::span<const double> first, std::span<const double> second);

} // namespace ringside
