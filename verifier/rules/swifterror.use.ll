define void @f(ptr %p) {
  %error = alloca swifterror ptr
  %saved = alloca swifterror ptr
  %passed = alloca swifterror ptr
  freeze ptr %error ; error: swifterror.use, fix: %error => %p
  store ptr %saved, ptr %p ; error: swifterror.use, fix: %saved, ptr %p => %p, ptr %saved
  call void %p(ptr %passed) ; error: swifterror.use, fix: ptr %passed => ptr swifterror %passed
  ret void
}
