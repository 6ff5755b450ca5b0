//! What lies around the modules of a file: a wrapper, the magic number, and string and symbol tables.

use std::ops::Range;

use super::codes::{block, table};
use super::error::{Result, damaged};
use super::stream::{Block, Cursor, Entry, Item, Tree};
use crate::form::{MAGIC, WRAPPER_MAGIC};
use crate::{Form, ReadError, ReadErrorKind, limits};

/// Whether a file starts with one of the magic numbers of bitcode.
pub fn is_bitcode(file: &[u8]) -> bool {
    Form::of(file) == Form::Bitcode
}

/// One of the modules of a file, still unread.
#[derive(Clone, Debug)]
pub(super) struct Part<'a> {
    /// Its bytes, from the block that identifies its producer if there is one.
    pub(super) stream: &'a [u8],
    /// Their offset in the file.
    pub(super) base: usize,
    /// The bits that follow the id of that block, if there is one, and the id of the module's.
    pub(super) identification: Option<usize>,
    pub(super) module: usize,
    pub(super) strings: &'a [u8],
}

/// The modules of a file. Most have one, and `opt` takes no other.
pub(super) fn parts(file: &[u8]) -> std::result::Result<Vec<Part<'_>>, ReadError> {
    let (base, mut cursor) = (stream_range(file)?.start, open(file)?);
    find_parts(&mut cursor, base).map_err(|fault| cursor.error(&fault, ""))
}

/// Each module of a file that holds several, as a file of its own. A linker that joins the bitcode of several objects
/// leaves their magic numbers and some padding between them. Nothing if there are not several, or they are damaged.
pub fn split(file: &[u8]) -> Option<Vec<Vec<u8>>> {
    let (mut rest, mut modules) = (file, Vec::new());
    while rest.starts_with(&MAGIC) {
        let stream = rest.split_off(..stream_length(rest)?)?;
        modules.extend(parts(stream).ok()?);
        rest = &rest[rest.iter().take_while(|&&byte| byte == 0).count()..];
    }
    let modules = if modules.is_empty() { parts(file).ok()? } else { Some(modules).filter(|_| rest.is_empty())? };
    // Each gets a copy of the string table.
    let size: usize = modules.iter().map(|part| part.strings.len()).sum();
    (modules.len() > 1 && size <= limits::bitcode_items(file.len())).then(|| modules.iter().map(Part::file).collect())
}

/// How many bytes the magic number and the blocks after it take.
fn stream_length(file: &[u8]) -> Option<usize> {
    let mut end = MAGIC.len();
    // The low bits of the first word of a block say that it is one, and the second word is its length.
    while let Some(&[first, _, _, _, a, b, c, d]) = file.get(end..)?.first_chunk()
        && first & 3 == 1
    {
        end += 8 + 4 * u32::from_le_bytes([a, b, c, d]) as usize;
    }
    Some(end)
}

impl Part<'_> {
    fn file(&self) -> Vec<u8> {
        let mut strings = Block::new(block::STRTAB);
        strings.blob(table::ENTRY, &[], self.strings.to_vec());
        let mut file = Tree { items: vec![Item::Block(strings)] }.to_bitcode();
        file.splice(MAGIC.len()..MAGIC.len(), self.stream.iter().copied());
        file
    }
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

/// The id of the next block outside all others. Nothing for a record there, which LLVM passes over.
pub(super) fn next_at_top(cursor: &mut Cursor<'_>) -> Result<Option<u32>> {
    match cursor.next(&mut Vec::new())? {
        Entry::Block(id) => Ok(Some(id)),
        Entry::Record(_) => Ok(None),
        Entry::End => Err(damaged("a block should start here")),
    }
}

fn find_parts<'a>(cursor: &mut Cursor<'a>, base: usize) -> Result<Vec<Part<'a>>> {
    let (mut parts, mut with_strings) = (Vec::new(), 0);
    while has_more(cursor) {
        let (start, Some(mut id)) = (cursor.bits.position / 8, next_at_top(cursor)?) else { continue };
        let identification = (id == block::IDENTIFICATION).then_some(cursor.bits.position - 8 * start);
        if identification.is_some() {
            cursor.skip_block()?;
            let next = next_at_top(cursor)?.filter(|&id| id == block::MODULE);
            id = next.ok_or_else(|| damaged("no module follows the block that names its producer"))?;
        }
        match id {
            block::MODULE => {
                let module = cursor.bits.position - 8 * start;
                cursor.skip_block().map_err(|_| damaged("the file ends before its MODULE block does"))?;
                let stream = &cursor.bits.bytes[start..cursor.bits.position / 8];
                parts.push(Part { stream, base: base + start, identification, module, strings: &[] });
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
