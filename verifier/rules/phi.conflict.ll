define void @f(i1 %c) {
entry:
  br i1 %c, label %exit, label %exit
exit:
  %a = phi i32 [ 0, %entry ], [ 1, %entry ] ; error: phi.conflict, fix: 1, => 0,
  ret void
}
