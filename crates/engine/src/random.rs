//! Chance that a save state can carry.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A seeded source of random numbers (SplitMix64). Replays depend on its exact sequence, which is
/// the same on every platform and in every release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random {
    state: u64,
}

impl Random {
    /// The sequence of this seed.
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// One draw. Every other method but [`shuffle`](Self::shuffle) makes at most one.
    pub fn draw(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.state;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    }

    /// A number in `0..bound`, or 0 if there is none. Each is as likely as any other, to 2⁻⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.draw()) * bound as u128) >> 64) as usize
    }

    /// A number in the range, or its start if it is empty.
    pub fn range(&mut self, range: Range<i32>) -> i32 {
        range.start.wrapping_add(self.below(range.len()) as i32)
    }

    /// True `times` in `out_of`.
    pub fn chance(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) < times
    }

    /// One of the items, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Deals the cards into an order as likely as any other, in one draw fewer than there are cards.
    pub fn shuffle<T>(&mut self, cards: &mut [T]) {
        for last in (1..cards.len()).rev() {
            cards.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn the_sequence_is_that_of_splitmix64() {
        let mut random = Random::new(0);
        assert_eq!(random.draw(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(random.draw(), 0x6e78_9e6a_a1b9_65f4);
    }

    #[test]
    fn a_shuffle_deals_every_card_in_fewer_draws_than_cards() {
        for count in [0_usize, 1, 2, 54, 1000] {
            let (mut dealer, mut counter) = (Random::new(7), Random::new(7));
            let mut cards: Vec<_> = (0..count).collect();
            dealer.shuffle(&mut cards);
            for _ in 1..count {
                counter.draw();
            }
            assert_eq!(dealer, counter);
            cards.sort_unstable();
            assert!(cards.into_iter().eq(0..count));
        }
    }

    #[test]
    fn every_order_is_equally_likely() {
        let mut random = Random::new(11);
        let mut counts = BTreeMap::new();
        for _ in 0..120 * 1000 {
            let mut cards = [0, 1, 2, 3, 4];
            random.shuffle(&mut cards);
            *counts.entry(cards).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 120);
        // With 119 degrees of freedom, a fair deal scores over 173 once in a thousand seeds.
        let chi_squared = counts
            .values()
            .map(|&n: &i32| (n - 1000).pow(2))
            .sum::<i32>()
            / 1000;
        assert!(chi_squared < 173, "{chi_squared}");
    }

    #[test]
    fn ranges_may_be_empty_negative_or_huge() {
        let mut random = Random::new(3);
        assert_eq!(random.range(5..5), 5);
        assert_eq!(random.pick::<u8>(&[]), None);
        assert!((0..100).all(|_| (-3..2).contains(&random.range(-3..2))));
        assert!((0..100).any(|_| random.range(i32::MIN..i32::MAX) > 0));
    }
}
