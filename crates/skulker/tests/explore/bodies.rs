//! Preset stashes and learned spots.

use skulker::explore::BATCH;

use super::*;

const SENTRY: &str = "[[guard]]\nname = 'A'\nat = [20, 10]\nfov = 60\nrange = 12";

fn with_tiny_stash() -> Level {
    let stash = "[[stash]]\npolygon = [[10, 2], [10.2, 2], [10.2, 2.2], [10, 2.2]]";
    hall(&format!("[rules]\nbodies = 'stash'\n{SENTRY}\n{stash}"))
}

/// A camera that glances at the sentry's post every few seconds.
fn with_camera() -> Level {
    let camera = "[[guard]]\nname = 'Camera'\nat = [20, 19]\nfacing = 90\nfov = 30\nrange = 11\ninvulnerable = true\n\
                  patrol = [{ wait = 4 }, { look = 270 }]";
    hall(&format!("[rules]\nbodies = 'anywhere'\n{SENTRY}\n{camera}"))
}

#[test]
fn the_bias_finds_a_stash_that_luck_does_not() {
    let (level, biased) = (with_tiny_stash(), options(Method::Bias, 30, 400));
    let crowd = explore(&level, biased);
    assert!(crowd.plans().count() >= 27);
    assert!(places(&crowd, ActionKind::Drop).iter().all(|&at| level.stash.contains(at)));
    assert_eq!(crowd.spots, None);
    assert!(wins(&level, ExploreOptions { stash_bias: 0.0, ..biased }) <= 2);
}

#[test]
fn nobody_finishes_with_a_body_that_is_never_dropped() {
    for level in [with_tiny_stash(), with_camera()] {
        assert_eq!(
            wins(&level, ExploreOptions { drop_probability: 0.0, ..options(Method::Bias, 10, 400) }),
            0
        );
    }
}

#[test]
fn later_batches_drop_no_body_near_where_one_was_seen() {
    let level = with_camera();
    let runs = |runs| ExploreOptions { unsafe_radius: Some(2.0), ..options(Method::Bias, runs, 1000) };
    let exposed = explore(&level, runs(BATCH)).spots.unwrap().exposed;
    assert!(!exposed.is_empty());
    let is_unsafe = |drop: &Point| exposed.iter().any(|spot| spot.distance(*drop) < 2.0);

    let mut crowd = explore(&level, runs(4 * BATCH));
    let spots = crowd.spots.clone().unwrap();
    assert!(spots.exposed.starts_with(&exposed));
    assert!(!spots.safe.is_empty() && !spots.safe.iter().any(is_unsafe));
    crowd.runs.drain(..BATCH);
    let drops = places(&crowd, ActionKind::Drop);
    assert!(drops.len() >= 2 * BATCH && !drops.iter().any(is_unsafe));
}

#[test]
fn the_first_batch_knows_nothing_and_the_next_ones_differ_for_what_it_learned() {
    let [learning, forgetful] = [2.0, 0.0].map(|radius| {
        let options =
            ExploreOptions { unsafe_radius: Some(radius), ..options(Method::Bias, 2 * BATCH, 1000) };
        outcomes(&explore(&with_camera(), options))
    });
    assert_eq!(learning[..BATCH], forgetful[..BATCH]);
    assert_ne!(learning[BATCH..], forgetful[BATCH..]);
}

#[test]
fn a_player_who_cannot_carry_drops_the_body_on_the_spot() {
    let level = hall(&format!("carry_speed = 0\n[rules]\nbodies = 'anywhere'\n{SENTRY}"));
    let crowd = explore(&level, options(Method::Bias, 10, 500));
    assert_eq!(crowd.plans().count(), 10);
    assert_eq!(places(&crowd, ActionKind::Drop), places(&crowd, ActionKind::Takedown));
}
