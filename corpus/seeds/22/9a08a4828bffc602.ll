; reaches b9b4c317 b9b4c475
source_filename = "a b\C3\A9.c"
define <3 x ptr> @f1(ptr captures(address) %arg2) unnamed_addr personality ptr @__gxx_wasm_personality_v0 !prof !{!"unknown", !"pass"} {
entry:
  %v3 = call i32 @llvm.experimental.constrained.llrint.i32.f64(double 2.0, metadata !"round.dynamic", metadata !"fpexcept.ignore") strictfp
  invoke void @external6() to label %next4 unwind label %pad5
pad5:
  %cleanup7 = cleanuppad within none [ptr null, ptr null annotation]
  invoke void @external10() [ "funclet"(token %cleanup7), "custom"(<2 x double> zeroinitializer) ] to label %next8 unwind label %pad9
pad9:
  %switch11 = catchswitch within %cleanup7 [label %handler12] unwind to caller
handler12:
  %catch13 = catchpad within %switch11 [i32 %v3, ptr %arg2]
  %retained14 = call ptr @llvm.objc.retain(ptr %arg2) [ "funclet"(token %catch13) ]
  catchret from %catch13 to label %next8
next8:
  cleanupret from %cleanup7 unwind to caller
next4:
  ret <3 x ptr> zeroinitializer
}
!0 = !{!"cc -c"}
declare i32 @__gxx_wasm_personality_v0(...)
declare i32 @llvm.experimental.constrained.llrint.i32.f64(double, metadata, metadata)
declare void @external6()
declare void @external10() allocsize(2, 2)
declare ptr @llvm.objc.retain(ptr)
!llvm.commandline = !{!0}
