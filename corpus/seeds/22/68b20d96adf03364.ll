; reaches 5e09fe2a
target triple = "wasm32-unknown-wasi"
define void @f0(i16 %arg1, i16 %arg2, i16 %arg3) {
  %v4 = call i16 @llvm.nvvm.fma.rn.ftz.sat.bf16(i16 -1, i16 %arg1, i16 -1)
  ret void
}
@g5 = internal unnamed_addr constant i32 bitcast (i32 1 to i32), align 16
define target("spirv.Event", i8) @f6(<8 x double> nofpclass(norm) %arg7, target("custom", i8, 2) inreg %arg8) {
entry:
  %v9 = shufflevector <2 x i8> <i8 2, i8 -1>, <2 x i8> zeroinitializer, <3 x i32> <i32 3, i32 1, i32 1>, !annotation !0
  %v11 = call i32 @llvm.arm.stlex.p0(i32 3, ptr elementtype(i32) @g5)
  unreachable
}
define target("custom", i8, 2) @f12(target("custom", i8, 2) noundef %arg13) local_unnamed_addr coro_only_destroy_when_complete {
entry:
  %v14 = fdiv <2 x float> zeroinitializer, undef
  %v15 = load ptr, ptr @g5
  %v16 = call align 8 ptr @external17(ptr captures(provenance) %v15, ptr align 4294967296 %v15)
  %v18 = fsub float -2.5, 0x7FF4000000000000, !custom !1
  %v20 = call swiftcc { i32 } %v16()
  ret target("custom", i8, 2) %arg13
}
declare i16 @llvm.nvvm.fma.rn.ftz.sat.bf16(i16, i16, i16)
!0 = !{!"note"}
declare i32 @llvm.arm.stlex.p0(i32, ptr)
declare ptr @external17(ptr, ptr)
!1 = !{}
