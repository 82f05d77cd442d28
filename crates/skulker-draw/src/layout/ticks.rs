//! Round numbers along an axis.

use crate::style::palette::MUTED;
use crate::{Text, Weight};

/// The multiples of 1, 2 or 5 times a power of ten.
#[derive(Clone, Copy)]
pub struct Ticks {
    pub step: f64,
    decimals: usize,
}

impl Ticks {
    /// The finest ticks that are at least `least` apart.
    pub fn new(least: f64) -> Self {
        let power = libm::exp10(libm::log10(least).floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= least).unwrap_or(10.0);
        Self { step, decimals: (-libm::log10(1.5 * step).floor()).max(0.0) as usize }
    }

    pub fn between(self, least: f64, most: f64) -> impl Iterator<Item = f64> {
        // A bound that is a multiple but for rounding counts as one.
        let (first, last) =
            ((least / self.step - 1e-6).ceil() as i64, (most / self.step + 1e-6).floor() as i64);
        (first..=last).map(move |count| count as f64 * self.step)
    }

    pub fn number(self, value: f64) -> Text {
        Self::words(&format!("{value:.*}", self.decimals))
    }

    pub fn words(words: &str) -> Text {
        Text::new(words, 10.5, Weight::Regular, MUTED)
    }
}
