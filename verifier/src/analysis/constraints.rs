//! The constraint string of inline assembly.

/// What a constraint describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Output,
    Input,
    Label,
    Clobber,
}

#[derive(Clone, Debug)]
pub(crate) struct Constraint {
    pub(crate) role: Role,
    /// Whether the operand is a pointer to the value.
    pub(crate) indirect: bool,
    /// For each alternative, the input that is tied to this output.
    tied_inputs: Vec<Option<usize>>,
}

impl Constraint {
    /// Whether the call passes an argument for it.
    pub(crate) fn takes_argument(&self) -> bool {
        self.role == Role::Input || self.role == Role::Output && self.indirect
    }
}

/// The constraints in `text`, or the one that is malformed.
pub(crate) fn parse(text: &[u8], has_labels: bool) -> Result<Vec<Constraint>, &[u8]> {
    let mut constraints = Vec::new();
    for piece in text.split(|&byte| byte == b',').filter(|_| !text.is_empty()) {
        let constraint = parse_one(piece, &mut constraints, has_labels).ok_or(piece)?;
        constraints.push(constraint);
    }
    Ok(constraints)
}

fn parse_one(text: &[u8], earlier: &mut [Constraint], has_labels: bool) -> Option<Constraint> {
    let (role, rest) = match text {
        [b'~', rest @ ..] => (Role::Clobber, rest.starts_with(b"{").then_some(rest)?),
        [b'=', rest @ ..] => (Role::Output, rest),
        [b'!', rest @ ..] if has_labels => (Role::Label, rest),
        _ => (Role::Input, text),
    };
    let indirect = rest.starts_with(b"*");
    let mut rest = &rest[usize::from(indirect)..];
    let (mut early_clobber, mut commutative) = (false, false);
    loop {
        match rest.first()? {
            b'&' if role == Role::Output && !early_clobber => early_clobber = true,
            b'%' if role != Role::Clobber && !commutative => commutative = true,
            b'&' | b'%' | b'#' | b'*' => return None,
            _ => break,
        }
        rest = &rest[1..];
    }
    let alternatives = text.iter().filter(|&&byte| byte == b'|').count() + 1;
    let (this, mut alternative) = (earlier.len(), 0);
    while let Some(&first) = rest.first() {
        let length = match first {
            b'{' => memchr::memchr(b'}', rest)? + 1,
            b'^' => 3,
            b'@' => 2 + usize::from(rest.get(1)?.checked_sub(b'0').filter(|digit| *digit < 10)?),
            b'0'..=b'9' => {
                let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
                // LLVM keeps 32 bits of the number.
                let output =
                    earlier.get_mut(str::from_utf8(&rest[..digits]).ok()?.parse::<i64>().ok()? as u32 as usize)?;
                (role == Role::Input && output.role == Role::Output).then_some(())?;
                // Slot 0 is for a tie with no alternatives, which the same input may repeat.
                let slot = if alternatives > 1 { alternative + 1 } else { 0 };
                let tied = output.tied_inputs.get_mut(slot)?.replace(this);
                tied.is_none_or(|other| slot == 0 && other == this).then_some(digits)?
            }
            _ => 1,
        };
        alternative += usize::from(first == b'|');
        rest = rest.get(length..)?;
    }
    Some(Constraint { role, indirect, tied_inputs: vec![None; if alternatives > 1 { alternatives + 1 } else { 1 }] })
}
