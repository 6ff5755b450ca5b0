; reaches 60f85569
define i32 @f0(i32 range(i32 -1, 0) %arg1) unnamed_addr personality ptr @__gxx_personality_v0 {
entry:
  %v2 = call <vscale x 4 x float> @llvm.experimental.constrained.sitofp.nxv4f32.nxv4i16(<vscale x 4 x i16> splat (i16 -128), metadata !"round.downward", metadata !"fpexcept.strict") strictfp
  %before10 = phi i32 [ undef, %call6 ]
  indirectbr ptr blockaddress(@f0, %landing5), [label %landing5]
landing5:
  %v13 = phi i32 [ %result7, %call6 ], [ %before10, %pad9 ]
  br label %call6
call6:
  %result7 = invoke i32 @external12() to label %join8 unwind label %pad9
pad9:
  %caught11 = landingpad { ptr, i32 } cleanup
  br label %join8
join8:
  ret i32 %v13
}
declare i32 @__gxx_personality_v0(...)
declare <vscale x 4 x float> @llvm.experimental.constrained.sitofp.nxv4f32.nxv4i16(<vscale x 4 x i16>, metadata, metadata)
declare i32 @external4(ptr, ...)
declare i32 @external12()
