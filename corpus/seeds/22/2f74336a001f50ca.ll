; minimized, reaches 303167f1
target triple = "armv7-unknown-linux-gnueabihf"
define graalcc <1 x ptr> @f0(i64 range(i64 0, 1) %arg1) {
entry:
  %v4 = extractelement <4 x i64> zeroinitializer, i32 undef
  %v5 = inttoptr i8 -1 to ptr
  unreachable
}
!0 = !GenericDINode(tag: DW_TAG_lexical_block, header: "", operands: {!"b"})
