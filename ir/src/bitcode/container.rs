//! What lies around the modules of a file: a wrapper, the magic number, and string and symbol tables.

use std::ops::Range;

use super::codes::{block, table};
use super::error::{Result, damaged};
use super::stream::{Cursor, Entry, MAGIC};
use crate::{ReadError, ReadErrorKind, limits};

/// Starts the header that Apple's tools put before bitcode.
const WRAPPER_MAGIC: [u8; 4] = 0x0b17_c0de_u32.to_le_bytes();

/// Whether a file starts with one of the magic numbers of bitcode.
pub fn is_bitcode(file: &[u8]) -> bool {
    file.starts_with(&MAGIC) || file.starts_with(&WRAPPER_MAGIC)
}

/// One of the modules of a file, still unread.
#[derive(Clone, Debug)]
pub struct Part<'a> {
    /// The stream, up to the end of this module.
    pub(super) stream: &'a [u8],
    /// The offset of the stream in the file.
    pub(super) base: usize,
    /// The byte of the stream at which the module starts, or the block that identifies its producer.
    pub(super) start: usize,
    pub(super) strings: &'a [u8],
}

/// The modules of a file. Most have one, and `opt` takes no other.
///
/// # Errors
/// If the outermost blocks of the file are damaged.
pub fn parts(file: &[u8]) -> std::result::Result<Vec<Part<'_>>, ReadError> {
    let (base, mut cursor) = (stream_range(file)?.start, open(file)?);
    find_parts(&mut cursor, base).map_err(|fault| cursor.error(&fault, ""))
}

fn stream_range(file: &[u8]) -> std::result::Result<Range<usize>, ReadError> {
    let error = |kind, message: &str, offset| Err(ReadError::new(kind, message.to_owned(), offset..offset));
    let word = |index: usize| Some(u32::from_le_bytes(*file.get(4 * index..)?.first_chunk()?) as usize);
    if file.len() > limits::TEXT_BYTES {
        let message = format!("the file is larger than the limit of {} bytes", limits::TEXT_BYTES);
        return error(ReadErrorKind::Limit, &message, 0);
    } else if !file.len().is_multiple_of(4) {
        let message = format!("the file ends inside a 32-bit word (top level, byte {})", file.len());
        return error(ReadErrorKind::Encoding, &message, file.len());
    }
    let range = match file.starts_with(&WRAPPER_MAGIC) {
        true => word(2).zip(word(3)).map(|(start, length)| start..start.saturating_add(length)),
        false => Some(0..file.len()),
    };
    match range.filter(|range| file.get(range.clone()).is_some_and(|stream| stream.starts_with(&MAGIC))) {
        Some(range) => Ok(range),
        None => error(ReadErrorKind::Encoding, "there is no bitcode where the header says (top level, byte 0)", 0),
    }
}

/// A cursor just past the magic number.
pub(super) fn open(file: &[u8]) -> std::result::Result<Cursor<'_>, ReadError> {
    stream_range(file).map(|range| Cursor::new(&file[range.clone()], range.start, MAGIC.len()))
}

/// Archivers pad a file, so what is too short for a block is ignored.
pub(super) fn has_more(cursor: &Cursor<'_>) -> bool {
    cursor.bits.position / 8 + 8 < cursor.bits.bytes.len()
}

/// The id of the next block outside all others.
pub(super) fn next_at_top(cursor: &mut Cursor<'_>) -> Result<u32> {
    match cursor.next(&mut Vec::new())? {
        Entry::Block(id) => Ok(id),
        _ => Err(damaged("a block should start here")),
    }
}

fn find_parts<'a>(cursor: &mut Cursor<'a>, base: usize) -> Result<Vec<Part<'a>>> {
    let (mut parts, mut with_strings) = (Vec::new(), 0);
    while has_more(cursor) {
        let (start, mut id) = (cursor.bits.position / 8, next_at_top(cursor)?);
        if id == block::IDENTIFICATION {
            cursor.skip_block()?;
            id = next_at_top(cursor)?;
            if id != block::MODULE {
                return Err(damaged("no module follows the block that names its producer"));
            }
        }
        match id {
            block::MODULE => {
                cursor.skip_block().map_err(|_| damaged("the file ends before its MODULE block does"))?;
                parts.push(Part { stream: &cursor.bits.bytes[..cursor.bits.position / 8], base, start, strings: &[] });
            }
            // A string table serves the modules since the one before.
            block::STRTAB => {
                let strings = blob_of(cursor, id)?;
                if !strings.is_empty() {
                    parts[with_strings..].iter_mut().for_each(|part| part.strings = strings);
                    with_strings = parts.len();
                }
            }
            block::SYMTAB => _ = blob_of(cursor, id)?,
            _ => cursor.skip_block()?,
        }
    }
    Ok(parts)
}

fn blob_of<'a>(cursor: &mut Cursor<'a>, id: u32) -> Result<&'a [u8]> {
    cursor.enter(id)?;
    let (mut blob, mut operands) = (&[][..], Vec::new());
    while let Some(code) = cursor.next_record(&mut operands)? {
        if code == table::ENTRY {
            blob = cursor.blob.unwrap_or_default();
        }
    }
    cursor.leave();
    Ok(blob)
}
