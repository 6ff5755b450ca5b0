define void @f(i1 %c) {
entry:
  br i1 %c, label %twice, label %twice
twice:
  %a = phi i32 [ 0, %entry ] ; error: phi.predecessors, fix: ] => ], [ 0, %entry ]
  br label %exit
exit:
  %b = phi i32 [ 0, %entry ] ; error: phi.predecessors, fix: %entry => %twice
  ret void
}
