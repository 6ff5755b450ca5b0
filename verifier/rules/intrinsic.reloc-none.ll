define void @f() {
  call void @llvm.reloc.none(metadata !{}) ; error: intrinsic.reloc-none, mend: {} => "symbol"
  ret void
}
