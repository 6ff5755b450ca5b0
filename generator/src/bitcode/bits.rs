//! Edits to the bits of a file, which reach its abbreviations, its lengths and its offsets.

use arbitrary::Unstructured;

use crate::choose::Choose;
use crate::mutate::Mutant;

const WORD: usize = 4;

/// Starts the header that Apple's tools put before bitcode.
const WRAPPER_MAGIC: u32 = 0x0b17_c0de;

/// The magic number stays, since without it the file would be text.
pub(super) fn mutate(file: &[u8], u: &mut Unstructured) -> Option<Mutant> {
    let (mut file, at) = (file.to_vec(), WORD + u.below(file.len().checked_sub(WORD)?));
    let word = at - at % WORD..file.len().min(at - at % WORD + WORD);
    let name = match u.below(24) {
        0..=11 => {
            *file.get_mut(at)? ^= 1 << u.below(8);
            "flip bit"
        }
        12..=16 => {
            *file.get_mut(at)? = u.below(256) as u8;
            "change byte"
        }
        17..=19 => {
            file[word].fill(u.one_of([0, 0xff]));
            "change word"
        }
        20 => {
            file.truncate(u.one_of([word.start, word.start, at]));
            "cut file"
        }
        21 => {
            file.drain(word);
            "drop word"
        }
        22 => {
            file.extend_from_within(u.one_of([WORD, 0, word.start])..);
            "repeat module"
        }
        _ => {
            let header = [WRAPPER_MAGIC, 0, 5 * WORD as u32, file.len() as u32, 0];
            file.splice(..0, header.into_iter().flat_map(u32::to_le_bytes));
            "wrap file"
        }
    };
    Some((file, name))
}
