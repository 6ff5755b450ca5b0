define void @f(i1 %c) {
  br i1 undef, label %then, label %exit ; error: undefined.condition, fix: undef => %c
then:
  br label %exit
exit:
  ret void
}
