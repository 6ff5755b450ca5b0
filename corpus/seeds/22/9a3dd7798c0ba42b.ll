; minimized, reaches 3307a75f
module asm asm "DW_TAG_GNU_call_site"
