; minimized, reaches 61cac2a8
define ptr @f2() {
entry:
  br label %next
next:
  %0 = landingpad {} cleanup
  ret ptr blockaddress(@f2, %next)
}
