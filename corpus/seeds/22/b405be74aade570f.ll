; minimized, reaches 2f96e8c1
declare i32 @print0(ptr, ...) "modular-format"="printf,1,2,impl,name"
define i32 @f1(i1 range(i1 0, -1) %arg2, i1 %arg3) local_unnamed_addr nobuiltin personality ptr @rust_eh_personality {
  %flag4 = freeze i1 true
  %v5 = invoke i1 @llvm.ctlz.i1(i1 false, i1 true) to label %entry unwind label %1
entry:
  br label %live6
unused7:
  %caught8 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught8
live6:
  ret i32 0
1:
  %2 = landingpad i8 cleanup
  unreachable
}
declare i32 @rust_eh_personality(...)
declare i1 @llvm.ctlz.i1(i1, i1)
