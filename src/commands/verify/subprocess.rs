//! Verifies a large file in a process of its own, so that running out of memory costs only that file.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::{env, thread};

use anyhow::{Result, bail};
use clap::ValueEnum;
use llvet_ir::Versions;

use crate::cli::Verify;
use crate::exit::Exit;
use crate::inputs::Input;
use crate::output::{note, use_color};

/// Has another process of this program verify `start` and the rest of `input`.
pub(super) fn verify(args: &Verify, file: &str, start: &[u8], input: Input) -> Result<(Exit, String)> {
    let setup = args.rules.setup();
    let mut command = Command::new(env::current_exe()?);
    command.args(["verify", "-", &format!("--alone={file}")]);
    let llvm =
        args.llvm.map(|releases| if releases == Versions::ALL { "all".to_owned() } else { releases.to_string() });
    command.args(llvm.map(|llvm| format!("--llvm={llvm}")));
    command.args(setup.allow.iter().map(|name| format!("--allow={name}")));
    command.args(args.format.to_possible_value().map(|format| format!("--format={}", format.get_name())));
    let flags = [(args.strict, "--strict"), (args.upgrades, "--upgrades"), (use_color(), "--color")];
    command.args(flags.iter().filter(|(is_set, _)| *is_set).map(|(_, flag)| flag));
    command.stdin(if start.is_empty() { input.file.try_clone()?.into() } else { Stdio::piped() });
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (output, copied) = thread::scope(|scope| {
        let copy =
            child.stdin.take().map(|mut pipe| scope.spawn(move || io::copy(&mut start.chain(input.file), &mut pipe)));
        (child.wait_with_output(), copy.and_then(|copy| copy.join().ok()))
    });
    let output = output?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    match output.status.code() {
        Some(code @ (0 | 1)) => {
            stderr.lines().for_each(note);
            Ok((copied.transpose().map(|_| Exit::fault_if(code == 1))?, String::from_utf8(output.stdout)?))
        }
        Some(2) => bail!("{}", stderr.trim().trim_start_matches("error: ")),
        _ if stderr.is_empty() || stderr.contains("alloc") => {
            bail!("there is not enough memory to verify this ({})", output.status)
        }
        _ => bail!("the verifier failed ({}): {}", output.status, stderr.trim()),
    }
}
