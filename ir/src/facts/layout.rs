//! Data layout strings: which ones each dialect accepts, and what they say.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::{Feature, Version};

/// Why a data layout string is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}, in `{part}`")]
pub struct DataLayoutError {
    part: String,
    problem: Problem,
}

type Problem = &'static str;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pointer {
    width: u32,
    index_width: u32,
    alignment: u64,
}

/// How a target lays out its data. Widths are in bits and alignments, all of them the ABI's, in bytes.
///
/// ```
/// use llvet_ir::{Version, facts::DataLayout};
///
/// let layout = DataLayout::parse(b"e-p1:32:32-A5", Version::V22).unwrap();
/// assert_eq!((layout.pointer_width(0), layout.pointer_width(1), layout.alloca_space()), (64, 32, 5));
/// assert!(DataLayout::parse(b"i32:24", Version::V22).is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DataLayout {
    pointers: BTreeMap<u32, Pointer>,
    integers: BTreeMap<u32, u64>,
    floats: BTreeMap<u32, u64>,
    vectors: BTreeMap<u32, u64>,
    aggregate: u64,
    /// The alignment of a function's address, and whether the function's own counts too.
    function: Option<(u64, bool)>,
    program_space: u32,
    alloca_space: u32,
    globals_space: u32,
    space_names: BTreeMap<u32, Vec<u8>>,
}

// What holds unless the string says otherwise. The maps have only what it says, so a default layout costs nothing.
const DEFAULT_POINTER: Pointer = Pointer { width: 64, index_width: 64, alignment: 8 };
const DEFAULT_INTEGERS: [(u32, u64); 5] = [(1, 1), (8, 1), (16, 2), (32, 4), (64, 4)];

impl DataLayout {
    /// Reads the string of a `target datalayout` line.
    pub fn parse(text: &[u8], version: Version) -> Result<DataLayout, DataLayoutError> {
        let mut parser = Parser { version, lenient: version.has(Feature::LenientLayouts), ..Parser::default() };
        let mut fields = Vec::new();
        for part in text.split(|&byte| byte == b'-').filter(|_| !text.is_empty()) {
            let shown = if part.is_empty() { text } else { part };
            let error = |problem| DataLayoutError {
                part: String::from_utf8_lossy(&shown[..shown.len().min(80)]).into(),
                problem,
            };
            parser.part(part, &mut fields).map_err(error)?;
        }
        Ok(parser.layout)
    }

    fn pointer(&self, space: u32) -> &Pointer {
        self.pointers.get(&space).or(self.pointers.get(&0)).unwrap_or(&DEFAULT_POINTER)
    }

    /// The width of a pointer into an address space.
    pub fn pointer_width(&self, space: u32) -> u32 {
        self.pointer(space).width
    }

    /// The width of offsets and addresses in an address space.
    pub fn index_width(&self, space: u32) -> u32 {
        self.pointer(space).index_width
    }

    /// The alignment of a pointer into an address space.
    pub fn pointer_alignment(&self, space: u32) -> u64 {
        self.pointer(space).alignment
    }

    /// The alignment of an integer: that of the next listed width, or else of the widest.
    pub fn integer_alignment(&self, width: u32) -> u64 {
        let listed = || self.integers.iter().map(|(&listed, &bytes)| (listed, bytes)).chain(DEFAULT_INTEGERS);
        let next = listed().filter(|entry| entry.0 >= width).min_by_key(|entry| entry.0);
        next.or_else(|| listed().min_by_key(|entry| Reverse(entry.0))).map_or(1, |(_, bytes)| bytes)
    }

    /// The alignment of a floating-point type.
    pub fn float_alignment(&self, width: u32) -> u64 {
        listed_or_natural(&self.floats, width.into())
    }

    /// The alignment of a vector of this width in all.
    pub fn vector_alignment(&self, width: u64) -> u64 {
        // LLVM looks up the low 32 bits. Two widths are listed in every layout.
        let is_listed = |width: &u32| matches!(width, 64 | 128) || self.vectors.contains_key(width);
        let truncated = Some(width as u32).filter(is_listed);
        listed_or_natural(&self.vectors, truncated.map_or(width, u64::from))
    }

    /// The least alignment of a structure that is not packed.
    pub fn aggregate_alignment(&self) -> u64 {
        self.aggregate.max(1)
    }

    /// What LLVM folds by for the address of a function that is aligned to `own`.
    pub(crate) fn function_alignment(&self, own: u64) -> u64 {
        self.function.map_or(4, |(least, counts_own)| if counts_own { least.max(own) } else { least })
    }

    /// Where functions live.
    pub fn program_space(&self) -> u32 {
        self.program_space
    }

    /// Where `alloca` allocates.
    pub fn alloca_space(&self) -> u32 {
        self.alloca_space
    }

    /// Where the globals that LLVM creates live.
    pub fn globals_space(&self) -> u32 {
        self.globals_space
    }

    /// The address space that `addrspace("name")` means, `A`, `G` and `P` included.
    pub(crate) fn named_space(&self, name: &[u8]) -> Option<u32> {
        match name {
            b"A" => Some(self.alloca_space),
            b"G" => Some(self.globals_space),
            b"P" => Some(self.program_space),
            // The first one that has no name.
            b"" => [&0].into_iter().chain(self.pointers.keys()).find(|it| !self.space_names.contains_key(it)).copied(),
            _ => self.space_names.iter().find(|(_, known)| *known == name).map(|(&space, _)| space),
        }
    }
}

fn listed_or_natural(listed: &BTreeMap<u32, u64>, width: u64) -> u64 {
    let found = u32::try_from(width).ok().and_then(|width| listed.get(&width));
    found.copied().unwrap_or(width.div_ceil(8).next_power_of_two())
}

#[derive(Default)]
struct Parser {
    layout: DataLayout,
    version: Version,
    /// Whether what follows the wanted fields is ignored, and zero and huge numbers are taken in more places.
    lenient: bool,
    /// A name stays taken after its address space is given another.
    names_taken: BTreeSet<Vec<u8>>,
}

const ONE_TOO_MANY: Problem = "there are too many fields";
const EMPTY_FIELD: Problem = "a field is empty";

impl Parser {
    /// One of the parts between dashes. `fields` is scratch space.
    fn part<'a>(&mut self, part: &'a [u8], fields: &mut Vec<&'a [u8]>) -> Result<(), Problem> {
        let Some((&letter, rest)) = part.split_first() else { return Err("a part between dashes is empty") };
        fields.clear();
        fields.extend(rest.split(|&byte| byte == b':'));
        let (head, tail) = (fields[0], &fields[1..]);
        let fields_read = match letter {
            b'n' if head == b"i" => self.non_integral_spaces(tail).map(|()| fields.len())?,
            b'n' => fields.iter().try_for_each(|width| self.width(width).map(drop)).map(|()| fields.len())?,
            b'i' | b'f' | b'v' | b'a' => self.type_alignment(letter, head, tail).map(|()| 3)?,
            b'p' => self.pointer(head, tail).map(|()| 5)?,
            b's' if !self.lenient => fields.len(),
            b'm' => match (head, tail) {
                ([], [[b'a' | b'e' | b'l' | b'm' | b'o' | b'w' | b'x']]) => 2,
                _ => return Err("a mangling mode is `m:` and one of the letters a, e, l, m, o, w and x"),
            },
            _ => self.single_field(letter, head).map(|()| 1)?,
        };
        match fields.get(fields_read..) {
            None | Some([]) => Ok(()),
            Some([[]]) => Err(EMPTY_FIELD),
            Some(_) => require(self.lenient, ONE_TOO_MANY),
        }
    }

    fn single_field(&mut self, letter: u8, field: &[u8]) -> Result<(), Problem> {
        match (letter, field) {
            (b's', _) => {}
            (b'e' | b'E', _) => require(field.is_empty() || self.lenient, "nothing may follow the byte order")?,
            (b'S', bits) => _ = self.alignment(bits, self.lenient, u64::MAX)?,
            (b'F', [kind @ (b'i' | b'n'), bits @ ..]) => {
                self.layout.function = Some((self.alignment(bits, self.lenient, u64::MAX)?, *kind == b'n'));
            }
            (b'F', _) => return Err("a function pointer's alignment starts with `Fi` or `Fn`"),
            (b'P', _) => self.layout.program_space = address_space(field)?,
            (b'A', _) => self.layout.alloca_space = address_space(field)?,
            (b'G', _) => self.layout.globals_space = address_space(field)?,
            _ => return Err("no kind of specification starts with this letter"),
        }
        Ok(())
    }

    fn non_integral_spaces(&self, spaces: &[&[u8]]) -> Result<(), Problem> {
        require(!spaces.is_empty(), "`ni` lists no address space")?;
        for field in spaces {
            let space = if self.lenient { number(field, u32::MAX.into())? as u32 } else { address_space(field)? };
            require(space != 0, "address space 0 is always integral")?;
        }
        Ok(())
    }

    fn type_alignment(&mut self, letter: u8, width: &[u8], alignments: &[&[u8]]) -> Result<(), Problem> {
        let is_aggregate = letter == b'a';
        let width = match width {
            [] if is_aggregate || self.lenient => 0,
            _ if is_aggregate || self.lenient => number(width, LARGEST_24_BIT)? as u32,
            _ => self.width(width)?,
        };
        require(!is_aggregate || width == 0, "an aggregate has no width")?;
        let most_bits = u64::from(u16::MAX) * 8;
        let abi = self.alignment(alignments.first().ok_or("the alignment is missing")?, is_aggregate, most_bits)?;
        let preferred = alignments.get(1).map_or(Ok(abi), |bits| self.alignment(bits, self.lenient, most_bits))?;
        require(abi <= preferred, "the preferred alignment is less than the ABI's")?;
        let is_byte = (letter, width) == (b'i', 8) && self.version.has(Feature::NaturalByteAlignment);
        require(!is_byte || abi == 1, "`i8` must be aligned to 8 bits")?;
        match letter {
            b'i' => self.layout.integers.extend([(width, abi)]),
            b'f' => self.layout.floats.extend([(width, abi)]),
            b'v' => self.layout.vectors.extend([(width, abi)]),
            _ => self.layout.aggregate = abi,
        }
        Ok(())
    }

    fn pointer(&mut self, head: &[u8], fields: &[&[u8]]) -> Result<(), Problem> {
        let has_flags = self.version.has(Feature::DescribedAddressSpaces);
        let flags = head.iter().take_while(|flag| has_flags && b"eu".contains(flag)).count();
        let space = self.pointer_space(&head[flags..])?;
        require(flags == 0 || space != 0, "address space 0 cannot have the flags `e` and `u`")?;
        let [width, abi, optional @ ..] = fields else { return Err("a pointer needs a width and an alignment") };
        let width = self.width(width)?;
        let alignment = self.alignment(abi, false, u32::MAX.into())?;
        let preferred = optional.first().map_or(Ok(alignment), |bits| self.alignment(bits, false, u32::MAX.into()))?;
        require(alignment <= preferred, "the preferred alignment is less than the ABI's")?;
        let index_width = optional.get(1).map_or(Ok(width), |bits| self.width(bits))?;
        let fits = index_width <= width || !self.version.has(Feature::NarrowIndexWidth);
        require(fits, "the index is wider than the pointer")?;
        self.layout.pointers.insert(space, Pointer { width, index_width, alignment });
        Ok(())
    }

    /// An optional number, then an optional `(name)`.
    fn pointer_space(&mut self, text: &[u8]) -> Result<u32, Problem> {
        let (digits, label) = text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let space = if digits.is_empty() { 0 } else { address_space(digits)? };
        match label {
            [] => drop(self.layout.space_names.remove(&space)),
            [b'(', name @ .., b')'] if self.version.has(Feature::DescribedAddressSpaces) => {
                require(!name.is_empty(), "the name of an address space is empty")?;
                require(!matches!(name, b"A" | b"G" | b"P"), "the names `A`, `G` and `P` are reserved")?;
                require(self.names_taken.insert(name.to_vec()), "this name is already taken")?;
                self.layout.space_names.insert(space, name.to_vec());
            }
            _ => return Err("the address space is not a number"),
        }
        Ok(space)
    }

    fn width(&self, bits: &[u8]) -> Result<u32, Problem> {
        let width = number(bits, if self.lenient { u32::MAX.into() } else { LARGEST_24_BIT })?;
        require(width != 0, "a width is zero").map(|()| width as u32)
    }

    /// An alignment, written in bits, in bytes.
    fn alignment(&self, bits: &[u8], may_be_zero: bool, lenient_limit: u64) -> Result<u64, Problem> {
        match number(bits, if self.lenient { lenient_limit } else { u16::MAX.into() })? {
            0 if may_be_zero => Ok(1),
            bits if bits >= 8 && bits.is_power_of_two() => Ok(bits / 8),
            _ => Err("an alignment is not a power of two of at least 8 bits"),
        }
    }
}

const LARGEST_24_BIT: u64 = (1 << 24) - 1;

fn address_space(digits: &[u8]) -> Result<u32, Problem> {
    number(digits, LARGEST_24_BIT).map(|space| space as u32)
}

fn number(digits: &[u8], largest: u64) -> Result<u64, Problem> {
    require(!digits.is_empty(), EMPTY_FIELD)?;
    require(digits.iter().all(u8::is_ascii_digit), "a field is not a decimal number")?;
    let value = str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok());
    value.filter(|&value| value <= largest).ok_or("a number is too large")
}

fn require(holds: bool, problem: Problem) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(problem) }
}
