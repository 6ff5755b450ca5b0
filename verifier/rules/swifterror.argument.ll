define void @f(ptr %callee, ptr %plain, ptr swifterror %error) {
  %slot = alloca ptr
  call void %callee(ptr swifterror %slot) ; error: swifterror.argument, mend: %slot => %error
  call void %callee(ptr swifterror %plain) ; error: swifterror.argument, mend: %plain => %error
  call void %callee(ptr swifterror null) ; error: swifterror.argument, mend: null => %error
  ret void
}
