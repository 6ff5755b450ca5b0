define i32 @branches(i1 %c, i32 %a) {
entry:
  br i1 %c, label %then, label %exit
then:
  %sum = add i32 %a, 1
  br label %exit
exit:
  ret i32 %sum ; error: ssa.dominance, fix: %sum => %a
}
define i32 @unwinds(ptr %callee) personality ptr null {
  %result = invoke i32 %callee() to label %ok unwind label %failed
ok:
  ret i32 %result
failed:
  landingpad i32 cleanup
  ret i32 %result ; error: ssa.dominance, fix: %result => 0
dead:
  %cycle = add i32 %cycle, %result
  ret i32 %cycle
}
