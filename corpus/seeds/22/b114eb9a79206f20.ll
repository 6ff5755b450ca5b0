; minimized, reaches 33098eef
!6 = !DIStringType(tag: DW_TAG_string_type,
