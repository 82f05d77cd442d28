//! Travel times across a roadmap, were no guard in the way.

use super::Roadmap;
use crate::solve::search::Queue;

/// The least seconds from each open site to any of `seeds`, each of which has seconds of its own.
pub(super) fn seconds_to(
    roadmap: &Roadmap,
    is_open: &[bool],
    seeds: impl Iterator<Item = (u32, f32)>,
    speed: f64,
) -> Vec<f32> {
    let slowness = (1.0 / speed) as f32;
    // A closed site seems already settled until the end, which spares the inner loop a test.
    let mut seconds: Vec<f32> = is_open.iter().map(|&open| if open { f32::INFINITY } else { -1.0 }).collect();
    let mut queue = Queue::default();
    let offer = |queue: &mut Queue, seconds: &mut [f32], site: u32, time: f32| {
        if time < seconds[site as usize] {
            seconds[site as usize] = time;
            queue.push(time, site);
        }
    };
    seeds.for_each(|(site, time)| offer(&mut queue, &mut seconds, site, time));
    while let Some((time, site)) = queue.pop() {
        if time == seconds[site as usize] {
            for link in roadmap.links_of(site) {
                offer(&mut queue, &mut seconds, link.to, time + link.length * slowness);
            }
        }
    }
    seconds.iter().map(|&time| if time < 0.0 { f32::INFINITY } else { time }).collect()
}
