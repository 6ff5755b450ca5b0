//! The exits of funclets that do not form a tree: a cleanup takes another funclet as an argument, or pads run in a
//! circle in dead code. LLVM takes each cleanup that uses a token for a child, and looks into a child only until it
//! has found one way out. So what it sees depends on the order of the uses, which is followed here.

use llvet_ir::{InstId, Opcode, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::exits::{CYCLE, Exit, agree, exit_through};
use super::funclet::parent;
use crate::analysis::Body;
use crate::context::Context;

/// Checks that the ways out of each funclet agree, and gives one of them for each that has any.
pub(super) fn exits_agree(cx: &Context<'_>, body: &Body<'_>, funclets: &[InstId]) -> FxHashMap<InstId, Exit> {
    // The funclets of one circle would only repeat each other.
    let mut exits = FxHashMap::default();
    for &funclet in funclets {
        exits.extend(search(cx, body, funclet).map(|exit| (funclet, exit)));
        if !cx.would_pass(|cx| _ = search(cx, body, funclet)) {
            break;
        }
    }
    exits
}

/// The users of a token in LLVM's order: those after it from the last, and then the others from the first.
fn users(cx: &Context<'_>, body: &Body<'_>, pad: InstId) -> Vec<InstId> {
    let mut users: Vec<InstId> = body.uses(Value::Inst(pad)).iter().map(|used| used.user).collect();
    let early = users.partition_point(|&user| cx.reading_order(user) <= cx.reading_order(pad));
    users[early..].reverse();
    users.rotate_left(early);
    users
}

/// A pad and those around it. In a circle, it stops after going round.
fn outwards<'a>(cx: &'a Context<'_>, body: &'a Body<'_>, pad: InstId) -> impl Iterator<Item = InstId> + 'a {
    std::iter::successors(Some(pad), |&pad| parent(cx, pad)).take(body.function.blocks.len() + 1)
}

fn search(cx: &Context<'_>, body: &Body<'_>, root: InstId) -> Option<Exit> {
    let (mut first, mut pending, mut seen) = (None, vec![root], FxHashSet::default());
    while let Some(pad) = pending.pop() {
        if !seen.insert(pad) {
            fail!(cx, CYCLE @ pad, "{} is nested in {} a second time", pad, root);
            return None;
        }
        for user in users(cx, body, pad) {
            pending.extend((cx[user].opcode == Opcode::CleanupPad).then_some(user));
            let Some(exit) = exit_through(cx, body, pad, user) else { continue };
            // The pads that the exit leaves end at the root, or else inside the pad where it lands.
            let stays_within = exit.target.and_then(|target| parent(cx, target));
            let last = outwards(cx, body, pad).find(|&left| left == root || parent(cx, left) == stays_within);
            let leaves_root = exit.target.is_none() || last == Some(root);
            if leaves_root {
                agree(cx, body, root, *first.get_or_insert(exit), exit);
            }
            if pad == root {
                continue;
            }
            // The exit speaks for every child that is waiting in a pad that it leaves.
            if let Some(limit) = if leaves_root { Some(Some(root)) } else { last.map(|_| stays_within) } {
                let left: Vec<_> =
                    outwards(cx, body, pad).map(Some).chain([None]).take_while(|&it| it != limit).collect();
                while pending.pop_if(|child| left.contains(&parent(cx, *child))).is_some() {}
            }
            break;
        }
    }
    first
}
