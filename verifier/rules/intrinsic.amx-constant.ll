define void @f(ptr %p) {
  %tile = call x86_amx @llvm.x86.tilezero.internal(i16 1, i16 1)
  call void @llvm.x86.tilestored64.internal(i16 1, i16 1, ptr %p, i64 0, x86_amx undef) ; error: intrinsic.amx-constant, fix: undef => %tile
  ret void
}
