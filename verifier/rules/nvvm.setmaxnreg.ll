define void @f() {
  call void @llvm.nvvm.setmaxnreg.inc.sync.aligned.u32(i32 60) ; error: nvvm.setmaxnreg, fix: 60 => 64
  ret void
}
