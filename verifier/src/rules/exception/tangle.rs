//! The exits of funclets that do not form a tree: a cleanup takes another funclet as an argument, or pads run in a
//! circle in dead code. LLVM takes each cleanup that uses a token for a child, and looks into a child only until it
//! has found one way out. So what it sees depends on the order of the uses, which is followed here.

use llvet_ir::{InstId, Opcode, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::funclet::parent;
use super::unwinding::{CYCLE, Exit, agree, exit_through};
use crate::analysis::Body;

/// Checks that the ways out of each funclet agree, and gives one of them for each that has any.
pub(super) fn exits_agree(body: &Body<'_>, funclets: &[InstId]) -> FxHashMap<InstId, Exit> {
    // The funclets of one circle would only repeat each other.
    let mut exits = FxHashMap::default();
    funclets.iter().all(|&funclet| body.passes(|| exits.extend(search(body, funclet).map(|exit| (funclet, exit)))));
    exits
}

/// The users of a token in LLVM's order: those after it from the last, and then the others from the first.
fn users(body: &Body<'_>, pad: InstId) -> Vec<InstId> {
    let mut users: Vec<InstId> = body.uses(Value::Inst(pad)).iter().map(|used| used.user).collect();
    let early = users.partition_point(|&user| body[user].at <= body[pad].at);
    users[early..].reverse();
    users.rotate_left(early);
    users
}

/// A pad and those around it. In a circle, it stops after going round.
fn outwards<'a>(body: &'a Body<'_>, pad: InstId) -> impl Iterator<Item = InstId> + 'a {
    std::iter::successors(Some(pad), |&pad| parent(body, pad)).take(body.function.blocks.len() + 1)
}

fn search(body: &Body<'_>, root: InstId) -> Option<Exit> {
    let (mut first, mut pending, mut seen) = (None, vec![root], FxHashSet::default());
    while let Some(pad) = pending.pop() {
        need!(body, seen.insert(pad), CYCLE @ pad, "{} is nested in {} a second time", pad, root);
        for user in users(body, pad) {
            pending.extend((body[user].opcode == Opcode::CleanupPad).then_some(user));
            let Some(exit) = exit_through(body, pad, user) else { continue };
            // The pads that the exit leaves end at the root, or else inside the pad where it lands.
            let stays_within = exit.target.and_then(|target| parent(body, target));
            let last = outwards(body, pad).find(|&left| left == root || parent(body, left) == stays_within);
            let leaves_root = exit.target.is_none() || last == Some(root);
            if leaves_root {
                agree(body, root, *first.get_or_insert(exit), exit);
            }
            if pad == root {
                continue;
            }
            // The exit speaks for every child that is waiting in a pad that it leaves.
            if let Some(limit) = if leaves_root { Some(Some(root)) } else { last.map(|_| stays_within) } {
                let left: Vec<_> = outwards(body, pad).map(Some).chain([None]).take_while(|&it| it != limit).collect();
                while pending.pop_if(|child| left.contains(&parent(body, *child))).is_some() {}
            }
            break;
        }
    }
    first
}
