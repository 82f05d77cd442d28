//! Sets of guards, by their places in the level's list.

pub(crate) type GuardSet = fixedbitset::FixedBitSet;

/// A copy of `set` that also holds `guard`.
pub(crate) fn with(set: &GuardSet, guard: usize) -> GuardSet {
    let mut larger = set.clone();
    larger.insert(guard);
    larger
}

/// The set of `members` among `count` guards.
pub(crate) fn of(count: usize, members: impl IntoIterator<Item = usize>) -> GuardSet {
    let mut set = GuardSet::with_capacity(count);
    set.extend(members);
    set
}

/// `set` less `others`.
pub(crate) fn without(mut set: GuardSet, others: &GuardSet) -> GuardSet {
    set.difference_with(others);
    set
}
