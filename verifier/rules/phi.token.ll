define void @f() {
entry:
  br label %exit
exit:
  %a = phi token [ poison, %entry ] ; error: phi.token, fix: token => i32
  ret void
}
