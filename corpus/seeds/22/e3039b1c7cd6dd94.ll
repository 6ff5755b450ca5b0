; reaches b9b2c84b
%struct4 = type { i32, ptr, i8 }
define ptr @f0(ptr dereferenceable(-1) %arg1, ptr %arg2) unnamed_addr personality ptr @__gxx_personality_v0 {
entry:
  indirectbr ptr blockaddress(@f0, %landing3), [label %landing3]
landing3:
  %v5 = call noundef <2 x ptr addrspace(3)> @external6(i1 range(i1 0, 1) false, i32 "key"="value" zeroinitializer, %struct4 zeroinitializer)
  %result7 = invoke target("custom", i8, 2) @external13() to label %first8 unwind label %pad9
first8:
  invoke void undef(i32 1) to label %second10 unwind label %pad9
pad9:
  %caught11 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught11
second10:
  %v14 = freeze target("custom", i8, 2) %result7
  ret ptr %arg2
}
declare i32 @__gxx_personality_v0(...)
declare <2 x ptr addrspace(3)> @external6(i1, i32, %struct4)
declare target("custom", i8, 2) @external13()
