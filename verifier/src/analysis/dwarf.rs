//! The numbers of DWARF and of LLVM's flags that the rules and the upgrades mention.

use llvet_ir::facts::Vocabulary;
use llvet_ir::{Feature, Version};

/// Declares constants, and a test that each is the number of its name in the generated tables.
macro_rules! numbers {
    ($($vocabulary:ident { $($name:ident $spelling:literal = $number:literal,)* })*) => {
        $($(pub(crate) const $name: u64 = $number;)*)*

        #[test]
        fn numbers_match_the_tables() {
            $($(let spelling = [Vocabulary::$vocabulary.prefix(), $spelling].concat();
            let number = Vocabulary::$vocabulary.value(spelling.as_bytes(), Version::NEWEST);
            assert_eq!(number, Some($name), "{spelling}");)*)*
        }
    };
}

numbers! {
    Tag {
        ARRAY "array_type" = 0x01,
        CLASS "class_type" = 0x02,
        ENUMERATION "enumeration_type" = 0x04,
        IMPORTED_DECLARATION "imported_declaration" = 0x08,
        MEMBER "member" = 0x0d,
        POINTER "pointer_type" = 0x0f,
        REFERENCE "reference_type" = 0x10,
        STRING "string_type" = 0x12,
        STRUCTURE "structure_type" = 0x13,
        TYPEDEF "typedef" = 0x16,
        UNION "union_type" = 0x17,
        VARIANT "variant" = 0x19,
        INHERITANCE "inheritance" = 0x1c,
        POINTER_TO_MEMBER "ptr_to_member_type" = 0x1f,
        SET "set_type" = 0x20,
        SUBRANGE "subrange_type" = 0x21,
        BASE "base_type" = 0x24,
        CONST "const_type" = 0x26,
        FRIEND "friend" = 0x2a,
        NAMELIST "namelist" = 0x2b,
        TEMPLATE_VALUE "template_value_parameter" = 0x30,
        VARIANT_PART "variant_part" = 0x33,
        VARIABLE "variable" = 0x34,
        VOLATILE "volatile_type" = 0x35,
        RESTRICT "restrict_type" = 0x37,
        IMPORTED_MODULE "imported_module" = 0x3a,
        UNSPECIFIED "unspecified_type" = 0x3b,
        RVALUE_REFERENCE "rvalue_reference_type" = 0x42,
        TEMPLATE_ALIAS "template_alias" = 0x43,
        ATOMIC "atomic_type" = 0x47,
        IMMUTABLE "immutable_type" = 0x4b,
        TEMPLATE_TEMPLATE "GNU_template_template_param" = 0x4106,
        TEMPLATE_PACK "GNU_template_parameter_pack" = 0x4107,
        PTRAUTH "LLVM_ptrauth_type" = 0x4300,
    }
    Encoding {
        BOOLEAN "boolean" = 0x02,
        SIGNED "signed" = 0x05,
        SIGNED_CHAR "signed_char" = 0x06,
        UNSIGNED "unsigned" = 0x07,
        UNSIGNED_CHAR "unsigned_char" = 0x08,
        SIGNED_FIXED "signed_fixed" = 0x0d,
        UNSIGNED_FIXED "unsigned_fixed" = 0x0e,
    }
    Macinfo {
        DEFINE "define" = 1,
        UNDEFINE "undef" = 2,
        START_FILE "start_file" = 3,
    }
    Flag {
        FLAG_BLOCK_BY_REFERENCE "ReservedBit4" = 0x10,
        FLAG_ARTIFICIAL "Artificial" = 0x40,
        FLAG_VECTOR "Vector" = 0x800,
        FLAG_STATIC_MEMBER "StaticMember" = 0x1000,
        FLAG_LVALUE_REFERENCE "LValueReference" = 0x2000,
        FLAG_RVALUE_REFERENCE "RValueReference" = 0x4000,
        FLAG_PASS_BY_VALUE "TypePassByValue" = 0x40_0000,
        FLAG_PASS_BY_REFERENCE "TypePassByReference" = 0x80_0000,
        FLAG_ALL_CALLS_DESCRIBED "AllCallsDescribed" = 0x2000_0000,
    }
    SubprogramFlag {
        SP_FLAG_LOCAL "LocalToUnit" = 4,
        SP_FLAG_DEFINITION "Definition" = 8,
        SP_FLAG_OPTIMIZED "Optimized" = 16,
    }
    FixedPointKind {
        RATIONAL "Rational" = 2,
    }
    Operation {
        OP_DEREF "deref" = 0x06,
        OP_CONSTU "constu" = 0x10,
        OP_CONSTS "consts" = 0x11,
        OP_SWAP "swap" = 0x16,
        OP_DIV "div" = 0x1b,
        OP_MINUS "minus" = 0x1c,
        OP_MUL "mul" = 0x1e,
        OP_PLUS "plus" = 0x22,
        OP_PLUS_UCONST "plus_uconst" = 0x23,
        OP_SHL "shl" = 0x24,
        OP_SHR "shr" = 0x25,
        OP_LIT0 "lit0" = 0x30,
        OP_LIT31 "lit31" = 0x4f,
        OP_REG0 "reg0" = 0x50,
        OP_BREG0 "breg0" = 0x70,
        OP_BREG31 "breg31" = 0x8f,
        OP_STACK_VALUE "stack_value" = 0x9f,
        OP_FRAGMENT "LLVM_fragment" = 0x1000,
        OP_ENTRY_VALUE "LLVM_entry_value" = 0x1003,
        OP_ARG "LLVM_arg" = 0x1005,
    }
}

/// Whether a language is `DW_LANG_Fortran77`, 90, 95, 03, 08 or 18.
pub(crate) fn is_fortran(language: u64, version: Version) -> bool {
    matches!(language, 0x07 | 0x08 | 0x0e | 0x22 | 0x23)
        || language == 0x2d && version.has(llvet_ir::Feature::Fortran18Subranges)
}

/// How many arguments an operation takes, if the dialect supports it.
pub(crate) fn arity(code: u64, version: Version) -> Option<usize> {
    let name = Vocabulary::Operation.name(code, version)?.strip_prefix("DW_OP_")?;
    Some(match name {
        _ if (OP_REG0..=OP_BREG31).contains(&code) => usize::from(code >= OP_BREG0),
        "deref" | "dup" | "over" | "swap" | "xderef" | "lit0" | "push_object_address" | "stack_value" => 0,
        "plus" | "minus" | "mul" | "div" | "mod" | "and" | "or" | "xor" | "not" | "shl" | "shr" | "shra" => 0,
        "LLVM_implicit_pointer" => 0,
        "constu" | "consts" | "plus_uconst" | "deref_size" | "regx" => 1,
        "LLVM_tag_offset" | "LLVM_entry_value" | "LLVM_arg" => 1,
        "bregx" | "LLVM_fragment" | "LLVM_convert" => 2,
        "eq" | "ne" | "lt" | "le" | "gt" | "ge" if version.has(Feature::DwarfComparisons) => 0,
        "rot" | "abs" | "neg" if version.has(Feature::DwarfNegation) => 0,
        "LLVM_extract_bits_sext" | "LLVM_extract_bits_zext" if version.has(Feature::DwarfBitExtraction) => 2,
        _ => return None,
    })
}
