; minimized, reaches 330a426e
%struct11 = type { i32, ptr }
define i8 @f0() "no-frame-pointer-elim-non-leaf" {
  ret i8 0
}
$g1 = comdat any
@g1 = internal global i32 0, comdat
@llvm.used = appending global [1 x ptr] [ptr @g3]
define void @f4(ptr %arg5) local_unnamed_addr safestack gc "erlang" {
entry:
  %v6 = fptosi float zeroinitializer to i16, !annotation !7
  %flag8 = freeze i1 true
  %v9 = call i16 @llvm.ctlz.i16(i16 %v6, i1 true)
  call void %arg5() [ "cfguardtarget"(ptr null), "custom"(i16 %v9) ]
  call void @llvm.gcwrite(ptr null, ptr %arg5, ptr %arg5)
  ret void
}
define inreg <3 x half> @f10(%struct11 "key" %arg12) unnamed_addr personality ptr @__gxx_wasm_personality_v0 {
entry:
  %v13 = call <4 x double> @llvm.vp.fpext.v4f64.v4f32(<4 x float> zeroinitializer, <4 x i1> splat (i1 ptrtoint (ptr @g3 to i1)), i32 -1)
  callbr void @llvm.amdgcn.kill(i1 false) to label %on14 [label %killed15, label %killed15]
killed15:
  unreachable
on14:
  br label %b16
b16:
  %v23 = call target("custom", i8, 2) null()
  br label %b17, !llvm.loop !24
b17:
  %v25 = shufflevector <2 x i16> shufflevector (<2 x i16> undef, <2 x i16> <i16 -1, i16 1>, <2 x i32> zeroinitializer), <2 x i16> <i16 2, i16 91>, <3 x i32> <i32 0, i32 1, i32 1>
  switch i32 0, label %b18 [ i32 1, label %b19 i32 -1, label %b20 ], !prof !26
b18:
  %p27 = phi %struct11 [ %arg12, %b17 ]
  call void null() [ "cfguardtarget"(ptr null) ]
  unreachable
b19:
  %v28 = getelementptr nuw { i8, [3 x <4 x ptr>] }, ptr null, i16 97, i32 1, i32 1
  br label %b22
b20:
  %p29 = phi <3 x i16> [ zeroinitializer, %b17 ]
  %v30 = call range(i1 0, 1) i1 @external31(double 0.0, { <vscale x 2 x i32>, <vscale x 2 x i32> } inreg { <vscale x 2 x i32> splat (i32 extractelement (<2 x i32> <i32 ptrtoint (ptr @g3 to i32), i32 1>, i32 2)), <vscale x 2 x i32> splat (i32 ptrtoint (ptr @g3 to i32)) })
  indirectbr ptr null, [label %b21]
b21:
  %v32 = atomicrmw xchg ptr null, ptr null global("agent") release, align 4096
  unreachable
b22:
  %p33 = phi ptr [ %v28, %b19 ]
  %p34 = phi i7 [ 1, %b19 ]
  %v35 = ptrtoint ptr %p33 to i1
  invoke void @external38() to label %next36 unwind label %pad37
pad37:
  %switch39 = catchswitch within none [label %handler40] unwind to caller
handler40:
  %catch41 = catchpad within %switch39 [ptr null]
  %v42 = call ptr @llvm.eh.exceptionpointer.p0(token %catch41)
  unreachable
next36:
  ret <3 x half> zeroinitializer
}
@g3 = global i32 zeroinitializer
!7 = !{!{!"b", !"b"}}
declare i16 @llvm.ctlz.i16(i16, i1)
declare void @llvm.gcwrite(ptr, ptr, ptr)
declare i32 @__gxx_wasm_personality_v0(...)
declare <4 x double> @llvm.vp.fpext.v4f64.v4f32(<4 x float>, <4 x i1>, i32)
declare void @llvm.amdgcn.kill(i1)
!24 = distinct !{!24, !{!"llvm.loop.estimated_trip_count", i32 8}}
!26 = !{!"branch_weights", !"expected", i32 8, i32 3, i32 4}
declare i1 @external31(double, { <vscale x 2 x i32>, <vscale x 2 x i32> })
declare void @external38()
declare ptr @llvm.eh.exceptionpointer.p0(token)
