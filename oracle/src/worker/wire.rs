//! The formats in which a client and its workers talk: messages on a socket, and records in a journal.

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;
use std::time::Duration;

/// Opens a record of the journal. No module holds it by chance, for a judge to echo.
const MARK: &[u8; 26] = b"\0\x01llvet:5f3c9a17e2d84b60\x01\0";

const WORD: usize = size_of::<u64>();

/// The name of a later stage, or nothing for a verdict, and a module.
pub(super) type Job<'a> = [&'a [u8]; 2];

/// Sends a message, which is a list of byte strings.
pub(super) fn send(mut socket: &UnixStream, parts: &[&[u8]]) -> io::Result<()> {
    let length: usize = parts.iter().map(|part| WORD + part.len()).sum();
    let mut message = Vec::new();
    message.try_reserve_exact(WORD + length)?;
    message.extend((length as u64).to_ne_bytes());
    for part in parts {
        message.extend((part.len() as u64).to_ne_bytes());
        message.extend_from_slice(part);
    }
    socket.write_all(&message)
}

/// Receives a message into `buffer`, and returns its parts.
pub(super) fn receive<'a>(mut socket: &UnixStream, buffer: &'a mut Vec<u8>) -> io::Result<Vec<&'a [u8]>> {
    let mut length = [0; WORD];
    socket.read_exact(&mut length)?;
    buffer.resize(u64::from_ne_bytes(length) as usize, 0);
    socket.read_exact(buffer)?;
    let mut rest = &buffer[..];
    Ok(std::iter::from_fn(|| take_part(&mut rest)).collect())
}

fn take_part<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (part, rest) = rest.split_at_checked(u64::from_ne_bytes(*length) as usize)?;
    *bytes = rest;
    Some(part)
}

pub(super) fn pack(numbers: impl IntoIterator<Item = u64>) -> Vec<u8> {
    numbers.into_iter().flat_map(u64::to_ne_bytes).collect()
}

pub(super) fn unpack(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.as_chunks().0.iter().map(|word| u64::from_ne_bytes(*word))
}

/// The first part of a batch.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// For each module.
    pub(super) timeout: Duration,
    pub(super) perturbs_heap: bool,
}

impl Terms {
    pub(super) fn to_bytes(self) -> Vec<u8> {
        // A timer of zero would never fire.
        let microseconds = u64::try_from(self.timeout.as_micros()).unwrap_or(u64::MAX).max(1);
        pack([microseconds, u64::from(self.perturbs_heap)])
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Terms> {
        let mut numbers = unpack(bytes);
        Some(Terms { timeout: Duration::from_micros(numbers.next()?), perturbs_heap: numbers.next()? != 0 })
    }
}

/// What a worker notes in its journal, among whatever its judge prints there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Record {
    /// The blocks that the module ran.
    Blocks,
    /// The return addresses at a crash or a timeout, innermost first.
    Stack,
    /// This and the next two end a module.
    Accepted,
    /// With the message.
    Refused,
    /// A crash that the worker has survived.
    Crashed,
}

impl Record {
    const ALL: [Record; 5] = [Record::Blocks, Record::Stack, Record::Accepted, Record::Refused, Record::Crashed];

    /// What goes before a payload of `length` bytes. A signal handler may call this.
    pub(super) fn header(self, length: usize) -> [u8; MARK.len() + 1 + WORD] {
        let mut header = [self as u8; _];
        header[..MARK.len()].copy_from_slice(MARK);
        header[MARK.len() + 1..].copy_from_slice(&(length as u64).to_ne_bytes());
        header
    }

    pub(super) fn append(self, payload: &[u8], journal: &mut Vec<u8>) {
        journal.extend(self.header(payload.len()));
        journal.extend_from_slice(payload);
    }

    /// Takes the next record off a journal: what was printed before it, its kind, and its payload.
    pub(super) fn take<'a>(journal: &mut &'a [u8]) -> Option<(&'a [u8], Record, &'a [u8])> {
        // Most modules print nothing.
        let at = if journal.starts_with(MARK) { 0 } else { memchr::memmem::find(journal, MARK)? };
        let (&kind, mut rest) = journal[at + MARK.len()..].split_first()?;
        let taken = (&journal[..at], *Record::ALL.get(usize::from(kind))?, take_part(&mut rest)?);
        *journal = rest;
        Some(taken)
    }
}
