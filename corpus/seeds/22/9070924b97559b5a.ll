; reaches b9b471b3
target triple = "amdgcn-amd-amdpal"
declare amdgpu_cs void @shader0(ptr byref([0 x ptr]))
declare void @f1() unnamed_addr jumptable
define private void @llvm.global_dtors(i32 "key" %arg3, target("aarch64.svcount") %arg4) local_unnamed_addr willreturn personality ptr @__gxx_personality_v0 {
entry:
  %v5 = tail call i16 @llvm.x86.avx512.kand.w(i16 1, i16 poison)
  %v6 = call float @llvm.experimental.constrained.fmul.f32(float 1000.0, float 0.0, metadata !"round.upward", metadata !"fpexcept.maytrap") returns_twice strictfp
  invoke void asm sideeffect unwind "", ""() to label %ok8 unwind label %pad7
pad7:
  %caught9 = landingpad { ptr, i32 } filter [0 x ptr] zeroinitializer
  %v10 = or i16 0
  unreachable
ok8:
  ret void
}
declare i32 @__gxx_personality_v0(...)
declare i16 @llvm.x86.avx512.kand.w(i16, i16)
declare float @llvm.experimental.constrained.fmul.f32(float, float, metadata, metadata)
