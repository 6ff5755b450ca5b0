declare amdgpu_gfx_whole_wave void @wave(i1, i32)
define void @f(ptr %p) {
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr %p, i32 0) ; error: amdgpu.whole-wave, fix: %p => @wave
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @f, i32 0) ; error: amdgpu.whole-wave, fix: @f => @wave
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @wave) ; error: amdgpu.whole-wave, fix: @wave => @wave, i32 0
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @wave, i64 0) ; error: amdgpu.whole-wave, fix: i64 => i32
  call void (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @wave, i32 inreg 0) ; error: amdgpu.whole-wave, fix: inreg =>
  ret void
}
