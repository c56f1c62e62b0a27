#include "base/statistics.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <cassert>
#include <cmath>
#include <numbers>
#include <numeric>

namespace ringside {

double mean(std::span<const double> values)
{
    assert(!values.empty());
    // Summing around the first value keeps the mean of equal values exact.
    double offset = 0;
    for (const double value : values)
        offset += value - values.front();
    return values.front() + offset / double(values.size());
}

double sumOfSquares(std::span<const double> values)
{
    const double centre = mean(values);
    double sum = 0;
    for (const double value : values)
        sum += (value - centre) * (value - centre);
    return sum;
}

double standardDeviation(std::span<const double> values)
{
    return values.size() < 2 ? 0 : std::sqrt(sumOfSquares(values) / double(values.size() - 1));
}

double quantile(std::span<const double> values, double share)
{
    assert(!values.empty());
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    const double position = share * double(sorted.size() - 1);
    const auto below = std::size_t(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     position - double(below));
}

double median(std::span<const double> values)
{
    return quantile(values, 0.5);
}

double robustDeviation(std::span<const double> values)
{
    const double centre = median(values);
    std::vector<double> distances;
    for (const double value : values)
        distances.push_back(std::abs(value - centre));
    return 1.4826 * median(distances);
}

double normalDensity(double z)
{
    return std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
}

double normalCdf(double z)
{
    return std::erfc(-z / std::numbers::sqrt2) / 2;
}

double normalQuantile(double probability)
{
    return boost::math::quantile(boost::math::normal(), probability);
}

double studentQuantile(double probability, double degreesOfFreedom)
{
    return boost::math::quantile(boost::math::students_t(degreesOfFreedom), probability);
}

double highestRate(int count, int runs)
{
    return boost::math::binomial::find_upper_bound_on_p(runs, count, 0.05);
}

double welchMargin(std::span<const double> first, std::span<const double> second)
{
    double variance = 0;
    double spread = 0;
    for (const std::span<const double> side : {first, second}) {
        const double ofMean = std::pow(standardDeviation(side), 2) / double(side.size());
        variance += ofMean;
        spread += ofMean * ofMean / double(side.size() - 1);
    }
    return spread > 0 ? studentQuantile(0.975, variance * variance / spread) * std::sqrt(variance)
                      : 0;
}

} // namespace ringside
