define void @f() {
  call void @llvm.reloc.none(metadata !{}) ; error: intrinsic.reloc-none, fix: {} => "symbol"
  ret void
}
