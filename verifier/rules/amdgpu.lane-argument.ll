define amdgpu_cs_chain void @chained(i32 inreg %scalar, i32 %vector) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %vector, i32 0) ; error: amdgpu.lane-argument, fix: %vector => %scalar
  call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 0, i32 %scalar) ; error: amdgpu.lane-argument, fix: %scalar => %vector
  call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 0, i32 inreg %vector) ; error: amdgpu.lane-argument, fix: inreg =>
  call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 0, i32 1) ; error: amdgpu.lane-argument, fix: i32 1 => i32 %vector
  unreachable
}
define void @plain(i32 %vector) {
  call i32 @llvm.amdgcn.set.inactive.chain.arg(i32 0, i32 %vector) ; error: amdgpu.lane-argument, fix: void @plain => amdgpu_cs_chain void @plain
  unreachable
}
