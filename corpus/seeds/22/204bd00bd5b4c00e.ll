; minimized, reaches 5e13b58c 5e13b5ad 5e13b5b5
define i32 @f0() unnamed_addr personality ptr @__gxx_personality_v0 {
pad9:
  %before10 = phi i32
  indirectbr ptr blockaddress(@f0, %landing5), []
landing5:
  %v13 = phi i32
  br label %call6
call6:
  %result7 = invoke i32 @external12() to label %join8 unwind label %pad9
pad9:
  br label %join8
join8:
  ret i32 %v13
}
declare i32 @__gxx_personality_v0()
declare i32 @external12()
