//! An explanation in sentences.

use super::{Units, count, list, takedown_count};
use crate::explain::{Explanation, Fix, Furthest, Maps, Slack, Unwinnable, Winnable};
use crate::geometry::{Point, Segment};
use crate::level::Level;
use crate::plan::Plan;
use crate::solve::{Proof, Solution};

/// A title, and the sentences under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// A few words.
    pub title: &'static str,
    /// Never empty. Each stands by itself, as a line or an item in a list.
    pub sentences: Vec<String>,
}

/// The verdict in a sentence or two. `proviso` follows its first word: empty, or ` with these margins`.
pub fn verdict(solution: &Solution, proviso: &str) -> String {
    match solution {
        Solution::Solved { plan, takedowns_proven_least, .. } => {
            let proof = match (plan.takedowns().count(), takedowns_proven_least) {
                (0, _) => "",
                (_, true) => " (proven least)",
                (_, false) => " (not proven least)",
            };
            format!("Solved{proviso}: {}{proof}, arriving at {:.1} s.", takedown_count(plan), plan.arrival())
        }
        Solution::Impossible { proof } => format!("Impossible{proviso}. {proof}"),
        Solution::Undecided { reason } => format!("Undecided{proviso}. {reason}"),
    }
}

/// All that an explanation says beyond its [`verdict`].
pub fn sections(level: &Level, explanation: &Explanation) -> Vec<Section> {
    let units = Units::of(level);
    let mut sections = Vec::new();
    if let Some(winnable) = &explanation.winnable {
        sections.extend([
            ("Take-downs", victims(winnable)),
            ("Routes", routes(level, &winnable.routes)),
            ("Difficulty", slack(&winnable.slack, units)),
            ("Guards that change nothing", idle(&winnable.idle)),
        ]);
    }
    if let Some(unwinnable) = &explanation.unwinnable {
        let is_walled_off = explanation.solution == Solution::Impossible { proof: Proof::WalledOff };
        sections.extend([
            ("What is in the way", blockers(unwinnable, is_walled_off)),
            ("How far the player gets", unwinnable.furthest.iter().map(|it| furthest(level, it)).collect()),
            ("Single changes that make it winnable", fixes(&unwinnable.fixes)),
        ]);
    }
    sections.extend(explanation.maps.as_ref().map(|maps| ("Ground", ground(maps))));
    if explanation.cut_short {
        let sentence = "The work was stopped early, so findings are missing or left undecided.";
        sections.push(("Cut short", vec![sentence.to_owned()]));
    }
    sections.retain(|(_, sentences)| !sentences.is_empty());
    sections.into_iter().map(|(title, sentences)| Section { title, sentences }).collect()
}

fn victims(winnable: &Winnable) -> Vec<String> {
    let Winnable { needed, maybe_needed, before, maybe_before, ghost, .. } = winnable;
    let mut sentences = vec![match ghost {
        Some(true) => "It can be won with no take-downs.".to_owned(),
        Some(false) => "It cannot be won without a take-down.".to_owned(),
        None => "It is undecided whether it can be won with no take-downs.".to_owned(),
    }];
    let is_before = |first: &String, then: &String| before.iter().any(|[a, b]| a == first && b == then);
    if needed.len() > 1 && needed.windows(2).all(|pair| is_before(&pair[0], &pair[1])) {
        sentences.push(format!("Every plan takes down {}, in that order.", list(needed)));
    } else if !needed.is_empty() {
        sentences.push(format!("Every plan takes down {}.", list(needed)));
        let is_implied =
            |[a, b]: &[String; 2]| needed.iter().any(|via| is_before(a, via) && is_before(via, b));
        let direct = before.iter().filter(|pair| !is_implied(pair));
        sentences.extend(direct.map(|[first, then]| format!("{first} must fall before {then}.")));
    } else if maybe_needed.is_empty() && *ghost != Some(true) {
        sentences.push("No one guard is needed by every plan.".to_owned());
    }
    if !maybe_needed.is_empty() {
        sentences.push(format!("It is undecided whether every plan takes down {}.", list(maybe_needed)));
    }
    if !maybe_before.is_empty() {
        const MOST_NAMED: usize = 6;
        let named =
            maybe_before.iter().take(MOST_NAMED).map(|[first, then]| format!("{first} before {then}"));
        let rest = maybe_before.len().saturating_sub(MOST_NAMED);
        let pairs: Vec<String> = named.chain((rest > 0).then(|| count(rest, "more pair"))).collect();
        sentences.push(format!("It is undecided whether these must fall in order: {}.", list(&pairs)));
    }
    sentences
}

fn routes(level: &Level, routes: &[Plan]) -> Vec<String> {
    let route = |(index, plan): (usize, &Plan)| {
        let victims: Vec<&str> = plan.takedowns().map(|action| action.guard.as_str()).collect();
        let victims = if victims.is_empty() { "nobody".to_owned() } else { list(&victims) };
        let way = if routes.len() > 1 { landmark(plan, routes) } else { None };
        let way = way.map(|at| format!(" by way of {}", Units::of(level).point(at))).unwrap_or_default();
        format!("Route {} takes {:.1} s{way} and takes down {victims}.", index + 1, plan.arrival())
    };
    let alone =
        (routes.len() == 1).then(|| "No route that differs from it in substance was found.".to_owned());
    routes.iter().enumerate().map(route).chain(alone).collect()
}

/// The corner of a route that best tells it from the others.
fn landmark(plan: &Plan, routes: &[Plan]) -> Option<Point> {
    let others = || routes.iter().filter(|route| *route != plan).flat_map(|route| route.path.windows(2));
    let gap = |at| {
        let legs = others().map(|pair| Segment::new(pair[0].at, pair[1].at));
        legs.map(|leg| leg.distance_to(at)).fold(f64::INFINITY, f64::min)
    };
    let corners = plan.path.get(1..plan.path.len() - 1)?.iter().map(|corner| (corner.at, gap(corner.at)));
    corners.max_by(|a, b| a.1.total_cmp(&b.1)).map(|corner| corner.0)
}

fn slack(slack: &Slack, units: Units) -> Vec<String> {
    if slack.at_least.is_infinite() {
        return vec![
            "Timing does not matter: one plan wins however early or late the guards run.".to_owned(),
        ];
    }
    // Rounded outward, so that what is said stays true.
    let (least, most) = ((slack.at_least * 100.0).floor() / 100.0, (slack.at_most * 100.0).ceil() / 100.0);
    let mut sentences = vec![if most.is_finite() {
        format!("The slack is between {least:.2} and {most:.2} s.")
    } else {
        format!("The slack is at least {least:.2} s. How much more it may be is undecided.")
    }];
    if least > 0.0 {
        sentences.push(format!("One plan wins even if each guard runs up to {least:.2} s early or late."));
    }
    sentences.extend(slack.tightest.iter().map(|tightest| {
        let (time, place, rule) = (tightest.time, units.point(tightest.at), &tightest.rule);
        format!("That plan is tightest at {time:.1} s, at {place}: with any more, {rule}.")
    }));
    sentences
}

fn idle(guards: &[String]) -> Vec<String> {
    let who = match guards {
        [] => return Vec::new(),
        [only] => only.clone(),
        _ => format!("any one of {}", list(guards)),
    };
    vec![format!("Without {who}, the best plan found has the same take-downs and arrival time.")]
}

fn blockers(unwinnable: &Unwinnable, is_walled_off: bool) -> Vec<String> {
    let Unwinnable { blockers, maybe_spare, .. } = unwinnable;
    let mut sentences = vec![match blockers.as_slice() {
        [] if is_walled_off => "Walls alone make it impossible: no guard has a part in it.".to_owned(),
        [] => "It is impossible even with no guards, by its walls and its time limit alone.".to_owned(),
        [only] => format!("{only} alone makes it impossible."),
        _ => format!("{} together make it impossible.", list(blockers)),
    }];
    if !maybe_spare.is_empty() {
        sentences.push(format!("It is undecided whether it takes {} to do so.", list(maybe_spare)));
    } else if blockers.len() > 1 {
        sentences.push("Leave out any one of them, and the rest of them do not.".to_owned());
    }
    sentences
}

fn furthest(level: &Level, furthest: &Furthest) -> String {
    let units = Units::of(level);
    let is_via_next = level.player.as_ref().is_some_and(|player| furthest.via_passed < player.via.len());
    let next =
        if is_via_next { format!("via point {}", furthest.via_passed + 1) } else { "the goal".to_owned() };
    format!(
        "The nearest that was found is {}, {} from {next}, at {:.1} s with {}.",
        units.point(furthest.at),
        units.length(furthest.distance_left),
        furthest.plan.arrival(),
        takedown_count(&furthest.plan),
    )
}

fn fixes(fixes: &[Fix]) -> Vec<String> {
    let sentence = |fix: &Fix| match fix {
        Fix::Remove { guard } => format!("Remove {guard}."),
        Fix::Range { guard, to } => format!("Shorten the `range` of {guard} to {to}."),
        Fix::Fov { guard, to } => format!("Narrow the `fov` of {guard} to {to}."),
        Fix::Speed { to } => format!("Raise the player's `speed` to {to}."),
        Fix::Reach { to } => format!("Raise the player's `reach` to {to}."),
        Fix::Radius { to } => format!("Shrink the player's `radius` to {to}."),
        Fix::TakedownTime { to } => format!("Shorten `takedown_time` to {to}."),
        Fix::TimeLimit { to } => format!("Raise `time_limit` to {to}."),
        Fix::AllowTakedowns => "Allow take-downs, without requiring them.".to_owned(),
    };
    if fixes.is_empty() { vec!["None was found.".to_owned()] } else { fixes.iter().map(sentence).collect() }
}

fn ground(maps: &Maps) -> Vec<String> {
    let open = maps.watched.iter().flatten().count();
    let percent = |cells: usize| format!("{:.0}%", 100.0 * cells as f64 / open as f64);
    let never = percent(maps.never_watched.iter().flatten().filter(|&&never| never).count());
    let always = percent(maps.watched.iter().flatten().filter(|&&share| share >= 1.0).count());
    let reached = percent(maps.arrival.iter().flatten().count());
    let hidden = percent(maps.hides_body.iter().flatten().filter(|&&hides| hides).count());
    let sentences = [
        format!("Of the open ground, {never} is never watched and {always} always is."),
        format!("The player can reach {reached} of it unseen, and a body can lie for good on {hidden}."),
    ];
    if open == 0 { Vec::new() } else { sentences.into() }
}
