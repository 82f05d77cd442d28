//! Means, deviations and confidence intervals.

use serde::Serialize;

/// The mean of some numbers, and how they scatter round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Spread {
    /// Their mean.
    pub mean: f64,
    /// Their sample standard deviation; 0 for a single number.
    pub deviation: f64,
}

impl Spread {
    /// `None` if there are no numbers.
    pub fn of(numbers: impl Iterator<Item = f64> + Clone) -> Option<Spread> {
        let count = numbers.clone().count() as f64;
        let mean = numbers.clone().sum::<f64>() / count;
        let squares: f64 = numbers.map(|number| (number - mean) * (number - mean)).sum();
        (count > 0.0).then(|| Spread { mean, deviation: (squares / (count - 1.0).max(1.0)).sqrt() })
    }
}

/// Wilson's 95% interval, which unlike the usual one stays honest when all or none succeed.
pub(super) fn wilson_interval(successes: usize, trials: usize) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (won, lost, all) = (successes as f64, (trials - successes) as f64, trials as f64);
    let half_width = Z * (won * lost / all + Z * Z / 4.0).sqrt();
    let end = |sign: f64| (won + Z * Z / 2.0 + sign * half_width) / (all + Z * Z);
    [if successes == 0 { 0.0 } else { end(-1.0) }, if successes == trials { 1.0 } else { end(1.0) }]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_values_worked_out_by_the_formula() {
        let cases = [
            (50, 100, [0.4038, 0.5962]),
            (0, 10, [0.0, 0.2775]),
            (10, 10, [0.7225, 1.0]),
            (0, 0, [0.0, 1.0]),
        ];
        for (successes, trials, expected) in cases {
            assert_eq!(wilson_interval(successes, trials).map(|end| (end * 1e4).round() / 1e4), expected);
        }
    }

    #[test]
    fn the_deviation_is_that_of_a_sample() {
        assert_eq!(Spread::of([2.0, 4.0, 6.0].into_iter()), Some(Spread { mean: 4.0, deviation: 2.0 }));
        assert_eq!(Spread::of([5.0].into_iter()), Some(Spread { mean: 5.0, deviation: 0.0 }));
        assert_eq!(Spread::of([].into_iter()), None);
    }
}
