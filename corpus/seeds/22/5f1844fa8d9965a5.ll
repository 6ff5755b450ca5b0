; minimized, reaches 3307a756 3307a766
module virtFunc asm "DW_TAG_GNU_call_site"
