define void @f(ptr %callee, ptr %plain, ptr swifterror %error) {
  %slot = alloca ptr
  call void %callee(ptr swifterror %slot) ; error: swifterror.argument, fix: %slot => %error
  call void %callee(ptr swifterror %plain) ; error: swifterror.argument, fix: %plain => %error
  call void %callee(ptr swifterror null) ; error: swifterror.argument, fix: null => %error
  ret void
}
