; reaches 60f8a1c2 60f8a1cf 60f8a1e0 a3bad502
define void @f0(<8 x ptr> %arg1, <4 x float> %arg2) {
  %v3 = tail call <8 x bfloat> @llvm.aarch64.neon.bfcvtn2(<8 x ptr> %arg1, <4 x float> poison)
  %v4 = call <8 x bfloat> @llvm.aarch64.neon.bfcvtn2(<8 x ptr> %arg1, <4 x float> %arg2)
  ret void
}
define internal dso_local i32 @f5(i1 %arg6, i1 %arg7) local_unnamed_addr personality ptr @__gxx_wasm_personality_v0 !prof !{!"unknown", !"pass"} {
entry:
  %v8 = va_arg ptr null, i2, !annotation !9
  invoke void @external12() to label %next10 unwind label %pad11
pad11:
  %cleanup13 = cleanuppad within none [i8 99, i2 %v8]
  invoke void @external16() [ "funclet"(token %cleanup13) ] to label %next14 unwind label %pad15
pad15:
  %cleanup17 = cleanuppad within %cleanup13 [i1 %arg6]
  %v18 = load ptr, ptr poison, align 4
  %v19 = select i1 %arg7, float 0.0, float 1.0e+3
  unreachable
next14:
  unreachable
next10:
  ret i32 1
}
declare <8 x bfloat> @llvm.aarch64.neon.bfcvtn2(<8 x ptr>, <4 x float>)
declare i32 @__gxx_wasm_personality_v0(...)
!9 = !{!"note"}
declare void @external12()
declare void @external16()
